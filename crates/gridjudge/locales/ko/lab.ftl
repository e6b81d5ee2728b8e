help-gen = gen
help-gen-example = gridjudge gen shark
