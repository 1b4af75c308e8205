model: google/gemma-3-27b-it
about: Gated. Never thinks.
dtype: bfloat16  # its activations overflow float16
