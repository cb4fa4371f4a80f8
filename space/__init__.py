"""The Gradio app behind `myjev demo` and the Space."""
