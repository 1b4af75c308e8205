model: Qwen/Qwen3.5-9B
about: Thinks by default. About 22 GB.
