footlight_add_layers(document ui import export stage paint cues preview project app)
