"""Prints the JSON Schema from which the page's types are generated, and the analyses from which its tabs are."""

import json

from jounce.studio.wire.base import ANALYSES
from jounce.studio.wire.messages import Api

tabs = {name: {"tab": a.tab, "purpose": a.purpose, "isInstant": a.is_instant} for name, a in ANALYSES.items()}
print(json.dumps({"schema": Api.model_json_schema(mode="serialization"), "analyses": tabs}))
