model: google/gemma-4-31B-it
about: Thinks on request. About 75 GB.
