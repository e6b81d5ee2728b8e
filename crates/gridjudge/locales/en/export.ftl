help-export = export
help-export-example = gridjudge export shark
