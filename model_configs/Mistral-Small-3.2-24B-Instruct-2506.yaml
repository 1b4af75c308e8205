model: mistralai/Mistral-Small-3.2-24B-Instruct-2506
about: Never thinks. About 48 GB.
tokenizer_mode: mistral
vllm:
  config_format: mistral
  load_format: mistral
