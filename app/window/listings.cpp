#include "app/window/listings.h"

#include "editor/qt_text.h"
#include "engine/input/information.h"
#include "engine/world/grouping.h"

namespace yendor {
namespace {

constexpr double likely = 0.4;

/// Only certainty is 100%.
QString percentText(double chance) {
    constexpr double sure = 0.99999;
    const int percent = qRound(chance * 100);
    return percent < 1 ? "<1%" : percent > 99 && chance < sure ? ">99%" : QString::number(percent) + '%';
}

constexpr char32_t goalGlyph = U'⚑';
constexpr Color goalColor{0xE8B04B};

std::vector<ListRow> orSaying(std::vector<ListRow> rows, const QString& ifEmpty) {
    if (rows.empty())
        rows.push_back({.text = ifEmpty, .emphasis = Emphasis::Dimmed});
    return rows;
}

QString inQuotes(const std::string& nickname) {
    return nickname.empty() ? QString() : "“" + toQt(nickname) + "”";
}

/// In lines that fit the narrowest dock.
QStringList wrapped(const QString& text) {
    constexpr int longestLine = 30;
    QStringList lines;
    for (const QString& word : text.split(' ')) {
        if (lines.empty() || lines.back().size() + 1 + word.size() > longestLine)
            lines << word;
        else
            lines.back() += ' ' + word;
    }
    return lines;
}

/// Where armour has several places, its note says which.
QString noteOn(PackEntry entry, const Pack& pack) {
    const Slot& slot = pack.slots[entry.slot];
    if (entry.slot && std::ranges::count(pack.slots, slot.note, &Slot::note) > 1 &&
        entry.note.starts_with(slot.note))
        entry.note.insert(slot.note.size(), fmt::format(": {}", slot.name));
    return (inQuotes(entry.nickname) + " " + toQt(noteOf(entry))).trimmed();
}

/// Where a pack says how things group, a look that is the same in every game either hides several kinds, as a
/// tin's does, or is a riddle to be left to the player.
bool isWorthGuessing(const Pack& pack, ItemKindId kind) {
    return pack.items[kind].look.empty() || !isGrouped(pack, kind);
}

/// In the order of their slots; then the rest, as the pack has them.
std::vector<PackEntry> inUseFirst(const HeroView& view) {
    const std::vector<PackEntry> carried = view.inventory();
    std::vector<PackEntry> entries;
    const auto addThoseIn = [&](SlotId slot) {
        std::ranges::copy_if(carried, std::back_inserter(entries),
                             [&](const PackEntry& entry) { return entry.slot == slot; });
    };
    for (const Slot& slot : view.pack().slots)
        addThoseIn(slot.id);
    addThoseIn({});
    return entries;
}

void addContents(std::vector<ListRow>& rows, const HeroView& view, ItemId container) {
    for (const PackEntry& entry : view.contents(container))
        rows.push_back({"↳", entry.glyph, entry.color, toQt(entry.name), noteOn(entry, view.pack())});
}

} // namespace

ListRow headingRow(const QString& text) {
    return {.text = text, .emphasis = Emphasis::Heading};
}

std::vector<ListRow> packRows(const HeroView& view, const Prompt& prompt, const Deductions& deductions) {
    const bool parted = keymapOf(view).offers(Action::Equipment);
    const std::vector<PackEntry> entries = parted ? inUseFirst(view) : view.inventory();
    std::vector<ListRow> rows;
    bool amongInUse = false;
    for (const PackEntry& entry : entries) {
        if (parted && std::exchange(amongInUse, static_cast<bool>(entry.slot)) && !entry.slot)
            rows.push_back(headingRow("Carried"));
        ListRow row{toQt(entry.letter), entry.glyph, entry.color, toQt(entry.name),
                    noteOn(entry, view.pack())};
        if (!entry.kind && row.note.isEmpty() && deductions.revision() > 0) {
            const std::vector<Possibility> odds = deductions.odds(view, entry.id);
            if (!odds.empty() && odds.front().chance >= likely &&
                isWorthGuessing(view.pack(), odds.front().kind))
                row.note =
                    toQt(view.pack().items[odds.front().kind].name) + "? " + percentText(odds.front().chance);
        }
        if (prompt.kind == PromptKind::Item) {
            const bool willDo = std::ranges::find(prompt.items, entry.id) != prompt.items.end();
            row.emphasis = willDo ? Emphasis::Offered : Emphasis::Dimmed;
            row.answer = entry.letter;
        }
        rows.push_back(std::move(row));
        if (entry.container && prompt.kind != PromptKind::Item)
            addContents(rows, view, entry.id);
    }
    return orSaying(std::move(rows), "You carry nothing.");
}

void addUnderfootRows(std::vector<ListRow>& rows, const HeroView& view, const Prompt& prompt) {
    const Pack& pack = view.pack();
    const std::vector<PackEntry> pile = pack.rules.itemsPile ? view.underfoot() : std::vector<PackEntry>();
    const std::string writing = view.writingUnderfoot();
    if (prompt.kind == PromptKind::Item || (pile.empty() && writing.empty()))
        return;
    rows.push_back(headingRow("Underfoot"));
    const char32_t pickUp = prompt.kind == PromptKind::None
                                ? keymapOf(view).keyFor({Action::PickUp}).value_or(KeyCode{}).code
                                : 0;
    for (const PackEntry& entry : pile)
        rows.push_back(
            {" ", entry.glyph, entry.color, toQt(entry.name), noteOn(entry, pack), Emphasis::Plain, pickUp});
    if (!writing.empty())
        rows.push_back({.text = inQuotes(writing), .note = "written"});
}

std::vector<ListRow> oddsRows(const HeroView& view, const Deductions& deductions) {
    std::vector<ListRow> rows;
    for (const PackEntry& entry : view.inventory()) {
        if (entry.kind)
            continue;
        rows.push_back({toQt(entry.letter), entry.glyph, entry.color, toQt(entry.name),
                        inQuotes(entry.nickname), Emphasis::Offered});
        for (const Possibility& each : deductions.odds(view, entry.id))
            rows.push_back({.key = " ",
                            .glyph = U' ',
                            .text = toQt(view.pack().items[each.kind].name),
                            .note = percentText(each.chance)});
    }
    return orSaying(std::move(rows), "You know all that you carry.");
}

std::vector<ListRow> inViewRows(const HeroView& view) {
    std::vector<Thing> things = view.things();
    std::erase_if(things, [](const Thing& thing) {
        return thing.kind == ThingKind::Hero || thing.segment ||
               (!thing.inSight && thing.kind != ThingKind::Monster);
    });
    std::ranges::sort(things, {}, [&](const Thing& thing) {
        return std::tuple(!thing.inSight, thing.kind != ThingKind::Monster, thing.stance != Stance::Hostile,
                          distance2(thing.at, view.position()), thing.at.y, thing.at.x, thing.kind);
    });
    std::vector<ListRow> rows;
    rows.reserve(things.size());
    for (const Thing& thing : things) {
        rows.push_back({.glyph = thing.glyph,
                        .color = thing.color,
                        .text = toQt(thing.name),
                        .note = thing.at == view.position() ? "underfoot" : toQt(thing.state),
                        .emphasis = thing.inSight ? Emphasis::Plain : Emphasis::Dimmed,
                        .cell = thing.at});
    }
    for (const GateView& gate : view.gates()) {
        if (const CellView cell = view.cell(gate.at); cell.inSight) {
            const Terrain& terrain = view.pack().terrain[cell.terrain];
            rows.push_back({.glyph = terrain.glyph,
                            .color = terrain.color,
                            .text = toQt(terrain.name),
                            .note = toQt(remarkOnGround(view, gate.at)),
                            .cell = gate.at});
        }
    }
    return orSaying(std::move(rows), "Nothing of note.");
}

std::vector<ListRow> discoveryRows(const HeroView& view) {
    const std::vector<Discovery> discoveries = view.discoveries();
    std::vector<ListRow> rows;
    for (const ItemClass& itemClass : view.pack().classes) {
        for (const Discovery& found : discoveries) {
            if (found.itemClass != itemClass.id)
                continue;
            rows.push_back({.glyph = itemClass.glyph,
                            .color = itemClass.color,
                            .text = found.name.empty() ? inQuotes(found.nickname) : toQt(found.name),
                            .note = toQt(found.look)});
        }
    }
    return orSaying(std::move(rows), "None yet. Try things to learn them.");
}

std::vector<ListRow> choiceRows(const Prompt& prompt) {
    std::vector<ListRow> rows;
    for (const Choice& choice : prompt.choices) {
        const bool typeable = !QChar::requiresSurrogates(choice.key);
        QString key = typeable ? toQt(choice.key) : " ";
        if (prompt.kind == PromptKind::Several) {
            const bool picked = fromUtf8(prompt.typed).find(choice.key) != std::u32string::npos;
            rows.push_back({key + (picked ? " ☑" : " ☐"), choice.glyph, choice.color, toQt(choice.label),
                            toQt(choice.note), picked ? Emphasis::Offered : Emphasis::Plain, choice.key});
            continue;
        }
        if (!choice.note.empty()) {
            rows.push_back({key, choice.glyph, choice.color, toQt(choice.label), toQt(choice.note),
                            choice.barred ? Emphasis::Dimmed : Emphasis::Offered, choice.key});
            continue;
        }
        for (const QString& line : wrapped(toQt(choice.label))) {
            rows.push_back({.key = std::exchange(key, " "),
                            .text = line,
                            .emphasis = Emphasis::Offered,
                            .answer = choice.key});
        }
    }
    return rows;
}

std::optional<CellCard> describeCell(const HeroView& view, Point at) {
    std::optional<CellCard> card;
    const auto add = [&](char32_t glyph, Color color, const std::string& name, const std::string& state,
                         bool seen) {
        if (card)
            card->lines.push_back({"Over: " + toQt(name)});
        else
            card =
                CellCard{at, glyph, color, toQt(name), state.empty() && !seen ? "out of sight" : toQt(state)};
    };
    const std::vector<Thing> things = view.things();
    for (auto thing = things.rbegin(); thing != things.rend(); ++thing) {
        if (thing->at == at)
            add(thing->glyph, thing->color, thing->name, thing->state, thing->inSight);
    }
    if (std::ranges::count(view.goalPlaces(), at) > 0)
        add(goalGlyph, goalColor, "the goal", "", true);
    const CellView cell = view.cell(at);
    const Terrain& terrain = view.pack().terrain[cell.terrain];
    const bool plain = terrain.style == TerrainStyle::Floor || terrain.style == TerrainStyle::Corridor;
    if (cell.terrain && !(card && plain && terrain.effects.empty()))
        add(terrain.glyph, terrain.color, terrain.name, remarkOnGround(view, at), cell.inSight);
    return card;
}

QString levelTitle(std::string_view name) {
    constexpr int longest = 40;
    const QString title = toQt(capitalized(printable(name)));
    return title.size() > longest ? title.left(longest) + "…" : title;
}

QString depthTitle(int depth) {
    return depth == 0 ? "Town" : "Depth " + grouped(depth);
}

QString solvedText(int turns) {
    return toQt("Solved in " + counted(turns, "turn"));
}

MapScene sceneWithGoal(const HeroView& view) {
    MapScene scene = sceneOf(view);
    std::vector<Sprite> flags;
    for (const Point place : view.goalPlaces()) {
        if (scene.cells.bounds().contains(place) && scene.cells[place].style != TerrainStyle::Feature)
            flags.push_back({place, goalGlyph, goalColor});
    }
    scene.sprites.insert(scene.sprites.begin(), flags.begin(), flags.end());
    return scene;
}

std::vector<Mark> goalMarks(const HeroView& view) {
    std::vector<Mark> marks;
    for (const Point place : view.goalPlaces())
        marks.push_back({place, true});
    return marks;
}

Direction bearing(Point from, Point to) {
    // An axis drops out when it is under 2/5 of the other, which is about tan(22.5 degrees).
    const Point offset = to - from;
    const int across = std::abs(offset.x);
    const int down = std::abs(offset.y);
    return directionOf({5 * across < 2 * down ? 0 : offset.x, 5 * down < 2 * across ? 0 : offset.y});
}

std::vector<Mark> aimMarks(const HeroView& view, const Prompt& prompt, std::optional<Point> pointer) {
    std::vector<Mark> marks;
    if (prompt.kind == PromptKind::Cell)
        marks.push_back({prompt.cursor, true});
    if (!prompt.aiming)
        return marks;
    const bool chosen = prompt.aimed != Direction::None;
    const Direction favoured =
        chosen ? prompt.aimed : bearing(view.position(), pointer.value_or(view.position()));
    for (const Direction direction : allDirections) {
        if (chosen && direction != favoured)
            continue;
        for (const Point cell : view.aimPath(direction))
            marks.push_back({cell, direction == favoured});
    }
    return marks;
}

} // namespace yendor
