"""AIReg-Bench: can a model assess compliance with the AI Act as legal experts do?"""
