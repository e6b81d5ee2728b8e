help-judge = judge
help-judge-example = gridjudge judge shark
