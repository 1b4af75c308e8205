model: Qwen/Qwen3-30B-A3B-Instruct-2507
about: Never thinks. About 74 GB.
