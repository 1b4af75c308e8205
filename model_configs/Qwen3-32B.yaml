model: Qwen/Qwen3-32B
about: Thinks by default. About 77 GB.
