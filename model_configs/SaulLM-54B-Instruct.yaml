model: Equall/SaulLM-54B-Instruct
about: Mixtral-8x7B tuned on law. About 93 GB.
