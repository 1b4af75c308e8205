model: mistralai/Mistral-Medium-3.5-128B
about: Thinks on request. About 154 GB in FP8.
tokenizer_mode: mistral
vllm:
  config_format: mistral
  load_format: mistral
