# In place of the project's buf.yaml, which hides proto/standard and so the error details.
version: v2
