"""Playing any game through its pages, with no knowledge of its rules."""


def play_a_move(people, chance):
    """Somebody sends a form that plays the game, filled in at random, and it is accepted."""
    for _attempt in range(200):
        person = chance.choice(people)
        forms = person.get().html.select("form[data-prompt]:not([data-aside])")
        if forms and person.post(_filled(chance.choice(forms), chance)).error is None:
            return
    raise AssertionError(f"Nobody has a move: {person.get().text}")


def _filled(form, chance):
    fields, choices = {}, {}
    for each in form.select("input[name]:not([disabled]), button[name]:not([disabled])"):
        if each.name == "button" or each["type"] in ("radio", "checkbox"):
            choices.setdefault(each["name"], []).append(each)
        else:
            fields[each["name"]] = each.get("value") or each.get("min", "")
    for name, options in choices.items():
        count = 1
        if options[0].get("type") == "checkbox":
            group = options[0].find_parent(attrs={"data-min": True})
            count = min(int(group["data-min"]), len(options)) if group else 0
        ticked = [each for each in options if each.has_attr("checked")]
        fields[name] = [each["value"] for each in ticked or chance.sample(options, count)]
    return fields
