model: Qwen/Qwen3.6-35B-A3B
about: Thinks by default. About 84 GB.
