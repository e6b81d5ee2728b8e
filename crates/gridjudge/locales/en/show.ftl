help-show = show
help-show-example = gridjudge show shark
