extends: Qwen3-32B
about: The default judge on GPUs. With thinking off, a verdict costs no decoding.
thinking: off
