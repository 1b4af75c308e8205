model: google/gemma-4-26B-A4B-it
about: Thinks on request. About 64 GB.
