model: mistralai/Ministral-3-14B-Instruct-2512
about: Never thinks. About 17 GB in FP8.
tokenizer_mode: mistral
vllm:
  config_format: mistral
  load_format: mistral
