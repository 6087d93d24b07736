"""An agent that Curveball calls. It follows a fixed script and reports when a step goes wrong.

    npx curveball eval craft --agent-cmd "python3 docs/examples/agent.py" --novelty fences
"""
import json
import sys

SCRIPT = ["fell"] * 3 + ["planks"] * 3 + ["stick"] * 2 + ["tap", "rubber", "pogo_stick"]


def go_to(kind, seen):
    places = [block["at"] for block in seen["blocks"] if block["kind"] == kind]
    return {"verb": "teleport", "x": places[0][0], "y": places[0][1]} if places else {"verb": "give-up"}


def actions_for(step, seen):
    if step == "fell":
        return [go_to("tree", seen), {"verb": "break"}]
    if step == "rubber":
        # Face a cell beside the tree, on the side towards the middle of the map.
        beside = go_to("tree", seen)
        if "x" in beside:
            beside["x"] += 1 if beside["x"] < seen["size"][0] / 2 else -1
        return [beside, {"verb": "place", "item": "tap"}, {"verb": "extract"}]
    craft = [{"verb": "craft", "recipe": step}]
    return [go_to("table", seen)] + craft if seen["recipes"][step]["table"] else craft


trouble = ""
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        steps, queue = list(SCRIPT), []
    elif message["type"] == "decide":
        if not queue and steps:
            queue = actions_for(steps.pop(0), message["observation"])
        print(json.dumps(queue.pop(0) if queue else {"verb": "give-up"}), flush=True)
    elif message["type"] == "result" and not message["result"]["ok"]:
        trouble = trouble or f"{message['action']['verb']} failed: {message['result']['cause']}"
    elif message["type"] == "end":
        print(json.dumps({"reported": bool(trouble), "explanation": trouble}), flush=True)
