"""This is the registry of analyses. Each has a folder, which is imported only when the analysis is used."""

# By the name of the command and of the Python function, in the order of the Studio's tabs.
PACKAGES = {
    "run": "jounce.analyses.run",
    "frequency": "jounce.analyses.frequency",
    "explore": "jounce.analyses.explore",
    "conflict": "jounce.analyses.conflict",
    "optimize": "jounce.analyses.optimize",
    "fit": "jounce.analyses.fit",
    "compare": "jounce.analyses.compare",
    "verify": "jounce.analyses.verify",
    "setup": "jounce.analyses.setup_sheet",
    "road": "jounce.analyses.road",
    "derive": "jounce.analyses.derive",
    "comfort": "jounce.analyses.comfort",
}
