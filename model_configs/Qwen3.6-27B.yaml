model: Qwen/Qwen3.6-27B
about: Thinks by default. About 65 GB.
