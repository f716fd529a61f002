#include "engine/formats/hack/code_legend.h"

#include "engine/content/pack_text.h"

namespace yendor {
namespace {

constexpr bool ifHarmless = true;

/// A blow here stands for the monster's first, whatever its verb and dice.
constexpr auto legendOfCodes = std::to_array<CodeMeaning>({
    {CodeKind::Eat, "A", "aggravates monsters", "eaten = inflict aggravating + aggravate"},
    {CodeKind::Eat, "C", "confuses", "eaten = inflict confused 50"},
    {CodeKind::Eat, "E", "gives telepathy", "eaten = inflict telepathic"},
    {CodeKind::Eat, "F", "gives resistance to fire", "eaten = inflict fire resistant"},
    {CodeKind::Eat, "H", "heals fully", "eaten = heal 100000 bonus -1"},
    {CodeKind::Eat, "I", "shows the invisible", "eaten = inflict clear-sighted"},
    {CodeKind::Eat, "M", "makes the eater a mimic", "eaten = inflict mimicking 30 + retch"},
    {CodeKind::Eat, "P", "is poisonous", "eaten = invoke poisonous flesh as poison 4/5"},
    {CodeKind::Eat, "R", "turns the eater to stone", "eaten = slay as stone"},
    {CodeKind::Eat, "RS", "gives resistance to poison", "eaten = inflict poison resistant"},
    {CodeKind::Eat, "S", "sickens", "eaten = invoke sickening flesh 4/5"},
    {CodeKind::Eat, "T", "makes the eater teleport", "eaten = inflict jumpy"},
    {CodeKind::Eat, "X", "gives a level", "eaten = raise level"},
    {CodeKind::Attack, "W", "saps strength", "attacks = 0d0 + drain strength 1/3 save armor"},
    {CodeKind::Attack, "F", "breathes fire",
     "attacks = ricochet range 7 1/6 save against ray + damage 6d6 as fire + burn scroll 1/3 (hero only) + "
     "dry"},
    {CodeKind::Attack,
     "P",
     "paralyses",
     "on_struck = inflict frozen 200..220 1/3 (eye to eye)\ntraits = passive",
     {},
     {},
     ifHarmless},
    {CodeKind::Attack, "P", "paralyses", "on_struck = inflict frozen 200..220 1/3 (eye to eye)"},
    {CodeKind::Attack, "C", "bursts with frost",
     "attacks = 0d0 (sure) + damage 3d6 as cold + then damage 3d6 as cold save duck + vanish"},
    {CodeKind::Attack, "S", "steals", "attacks = 0d0 + steal item (anything) + then invoke getaway (on user)",
     "nymph"},
    {CodeKind::Attack, "S", "steals",
     "attacks = 0d0 + steal gold 100 (random share) + then invoke getaway (on user)"},
    {CodeKind::Attack,
     "E",
     "engulfs",
     "attacks = 0d0 (sure) + engulf\non_ambush = engulf\nwhile_holding = damage 1d6\nfatal_hold = 8",
     {},
     "D"},
    {CodeKind::Attack,
     "E",
     "engulfs",
     "attacks = 0d0 (sure) + engulf\nwhile_holding = damage 4 (plus armor)\nfatal_hold = 6",
     {},
     {},
     ifHarmless},
    {CodeKind::Attack, "E", "engulfs",
     "attacks = 0d0 + engulf 25% save armor\nwhile_holding = damage 2d4\nfatal_hold = 13"},
    {CodeKind::Attack, "R", "rusts armour",
     "attacks = 0d0 + corrode head bonus -2 + else corrode body bonus -2 save armor"},
    {CodeKind::Attack, "PS", "poisons", "attacks = 0d0 + invoke venom as poison 13% save armor"},
    {CodeKind::Attack,
     "L",
     "blinds",
     "attacks = 0d0 (sure) + inflict blind 4d12 + vanish",
     {},
     {},
     ifHarmless},
    {CodeKind::Attack, "L", "drains a level", "attacks = 0d0 + drain level save armor (keeping experience)"},
    {CodeKind::Attack,
     "A",
     "splashes acid",
     "on_struck = damage 1d6 as acid 50% + corrode hand 17% (anything) + corrode body or cloak or head or "
     "arm or hands 2% (anything)\ntraits = passive",
     {},
     {},
     ifHarmless},
    {CodeKind::Attack, "A", "splashes acid",
     "on_struck = damage 1d6 as acid 50% + corrode hand 17% (anything) + corrode body or cloak or head or "
     "arm or hands 2% (anything)"},
    {CodeKind::Attack, "RK", "turns its victim to stone",
     "attacks = 0d0 + inflict petrifying 6 as stone\non_touch = slay as stone\ntraits = immune stone"},
    {CodeKind::Attack, "FZ", "freezes", "attacks = 0d0 + inflict frozen 1d10 17% save armor"},
    {CodeKind::Attack, "SL", "puts to sleep", "attacks = 0d0 + inflict asleep 1d10 20% save armor"},
    {CodeKind::Attack, "X", "rakes with its back claws", "attacks = 0d0 + invoke back claws 11%"},
    {CodeKind::Attack, "H", "heals the unarmed",
     "attacks = touch (if unarmed) + heal 1d7 bonus -1 + toughen 1 1/7 + teleport 1/50 (on user)"},
    {CodeKind::Attack, "G", "grabs and crushes",
     "attacks = 0d0 + grip 50% + then damage 1d6 + then damage 2d8\nwhile_holding = damage 2d8"},
    {CodeKind::Attack, "D", "drops from above", "traits = lurks 50%", {}, "E"},
    {CodeKind::Attack, "D", "drops from above",
     "traits = lurks 50%\non_ambush = damage 4d6 save against falling unless helmeted"},
    {CodeKind::Attack, "IM", "holds fast", "attacks = 0d0 + grip save armor"},
    {CodeKind::Attack, "SG", "grows segments", "traits = segmented"},
    {CodeKind::Attack, "WN", "wounds legs", "attacks = 0d0 + inflict lame 1d50"},
    {CodeKind::Attack, "PM", "shifts shape", "traits = shapeshifts 1/6"},
    {CodeKind::Attack, "GT", "summons its own kind", "attacks = 0d0 + summon 8%"},
    {CodeKind::Attack, "MM", "poses as an item", "traits = disguised, patient\non_ambush = grip"},
});

constexpr std::string_view namedRows = R"legend(
[about]
title = Hack
[rules]
action_cost = 9
corpse_item = corpse
tainted_after = 50..149
when_tainted = inflict sick 10..19
corpses_last = 250
[stat 1: strength]
[class 1: food]
glyph = %
use = eat
kept = stacked
[class 2: scroll]
use = read
[class 3: gold]
kept = purse
[item 1: corpse]
class = food
weight = 1
[item 2: gold piece]
class = gold
[slot 1: hand]
role = weapon
[slot 2: body]
role = armor
[slot 3: cloak]
role = armor
[slot 4: head]
role = armor
[slot 5: arm]
role = armor
[slot 6: hands]
role = armor
[element 1: fire]
noun = bolt of fire
[element 2: cold]
noun = blast of frost
[element 3: acid]
noun = splash of acid
[element 4: poison]
noun = poison
[element 5: stone]
noun = petrifying touch
[save 1: armor]
roll = 1d3
target = 4
per_level = 0
ward_helps = yes
fumble = 1/50
[save 2: duck]
target = 17
[save 3: against ray]
target = 18
per_level = 0
per_armor = -1
[save 4: against falling]
target = 3
per_level = 0
per_armor = -1
[condition 1: confused]
color = purple
traits = confused
adds_up = yes
start_message = The room tilts, and your feet disagree with you.
end_message = Your head clears.
[condition 2: blind]
color = red
traits = blind
adds_up = yes
start_message = Everything goes black.
end_message = Your sight returns.
[condition 3: sick]
color = lime
fatal = yes
cause = food poisoning
start_message = You are dangerously ill. Only healing, or bringing it all up, can save you.
end_message = The sickness passes.
[condition 4: petrifying]
color = grey
fatal = yes
cause = turning to stone
start_message = Your limbs are turning to stone! Acid might yet soften them.
end_message = Your limbs loosen again.
[condition 5: lame]
color = orange
traits = burdened 10
speed = 80
adds_up = yes
start_message = Your leg is wounded, and every step is an effort.
end_message = Your leg has mended.
[condition 6: asleep]
color = blue
traits = helpless
start_message = You fall asleep.
end_message = You wake up.
[condition 7: frozen]
color = cyan
traits = helpless
start_message = You cannot move a muscle!
end_message = You can move again.
[condition 8: mimicking]
color = yellow
traits = helpless
poses_as = gold piece
start_message = You feel an urge to sit very still and look like a treasure chest.
end_message = You remember that you are not furniture.
[condition 9: fleeing]
color = yellow
traits = afraid
adds_up = yes
[condition 10: fire resistant]
color = teal
traits = immune fire
evident = no
start_message = A pleasant coolness settles in your bones.
[condition 11: poison resistant]
color = teal
traits = immune poison
evident = no
start_message = You feel as if you could stomach anything.
[condition 12: telepathic]
color = teal
traits = second sight
evident = no
start_message = Other minds murmur at the edge of yours.
[condition 13: jumpy]
color = teal
traits = teleports 1/85
evident = no
start_message = You feel only loosely attached to where you are.
[condition 14: aggravating]
color = teal
traits = aggravates
evident = no
start_message = Everything down here seems to have taken against you.
[condition 15: clear-sighted]
color = teal
traits = sees invisible
evident = no
start_message = Your eyes sting, and the air looks less empty.
[recipe 1: venom]
effects = say "Poison burns in the wound!" + slay 1/10 + drain strength 3..5 5/9 + else damage 6..15
[recipe 2: poisonous flesh]
effects = say "It was poisonous!" + retch + drain strength 1d4 + damage 1d15
[recipe 3: sickening flesh]
effects = say "It turns your stomach." + retch + damage 1d8
[recipe 4: back claws]
effects = strike 1d4 + strike 1d4
[recipe 5: getaway]
effects = teleport + inflict fleeing
)legend";

Pack readLegend() {
    std::string text(namedRows);
    int id = 0;
    for (const CodeMeaning& meaning : legendOfCodes)
        text += fmt::format("[monster {}: {}]\n{}\n", ++id, meaning.gist, meaning.cells);
    return parsePackText(std::array{PackSource{"the legend of codes", std::move(text)}}, {});
}

} // namespace

std::span<const CodeMeaning> codeMeanings() {
    return legendOfCodes;
}

const Pack& codeLegend() {
    static const Pack legend = readLegend();
    return legend;
}

} // namespace yendor
