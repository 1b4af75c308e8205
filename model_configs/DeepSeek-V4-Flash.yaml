model: deepseek-ai/DeepSeek-V4-Flash
about: Thinks unless told not to. About 170 GB.
tokenizer_mode: deepseek_v4
thinking: on  # the default differs between releases of vLLM
vllm:
  kv_cache_dtype: fp8
  block_size: 256
