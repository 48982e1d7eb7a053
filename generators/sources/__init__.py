"""Reading the files that a recipe names: fonts, drawings and photographs."""
