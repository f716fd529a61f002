#include "app/window/docks/listings.h"

#include "editor/base/qt_text.h"
#include "engine/input/describe/discoveries.h"
#include "engine/input/describe/information.h"
#include "engine/input/describe/outfitter.h"
#include "engine/input/lookup/at_hand.h"
#include "engine/input/recall/recall_text.h"
#include "engine/world/grouping.h"

namespace yendor {
namespace {

constexpr double likely = 0.4;

/// Only certainty is 100%.
QString percentText(double chance) {
    constexpr double sure = 0.99999;
    const int percent = qRound(chance * 100);
    return tr("%1%").arg(percent < 1                     ? "<1"
                         : percent > 99 && chance < sure ? ">99"
                                                         : QString::number(percent));
}

std::vector<ListRow> orSaying(std::vector<ListRow> rows, const QString& ifEmpty) {
    if (rows.empty())
        rows.push_back({.text = ifEmpty, .emphasis = Emphasis::Dimmed});
    return rows;
}

QString inQuotes(const std::string& nickname) {
    return nickname.empty() ? QString() : tr("“%1”").arg(toQt(nickname));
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
    return (inQuotes(entry.nickname) + " " + translated(noteOf(entry))).trimmed();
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

/// With a mark for gear that is better or worse than what is in use.
ListRow itemRow(const QString& key, const PackEntry& entry, const Pack& pack, const Outfitter& outfitter) {
    ListRow row{key, entry.glyph, entry.color, translated(entry.name), noteOn(entry, pack)};
    const TonedLine mark = outfitter.markOf(entry.id);
    row.note = (row.note + "  " + toQt(mark.text)).trimmed();
    row.noteTone = mark.tone;
    row.item = entry.id;
    return row;
}

/// Puts the figures behind a row's mark under it. A click on them is one on the row.
void addFigures(std::vector<ListRow>& rows, const HeroView& view, const Outfitter& outfitter) {
    const ListRow above = rows.back();
    const std::optional<SensedItem> item = itemAtHand(above.item, view);
    if (const Details details = item && !item->slot ? outfitter.compare(*item) : Details{};
        !details.empty()) {
        rows.push_back({.key = " ", .text = translated(details.front().text), .answer = above.answer});
        rows.back().item = above.item;
    }
}

/// What an unknown item most likely is; empty if nothing is likely enough.
QString guessAt(ItemId item, const HeroView& view, const Deductions& deductions) {
    const std::vector<Possibility> odds = deductions.odds(view, item);
    if (odds.empty() || odds.front().chance < likely || !isWorthGuessing(view.pack(), odds.front().kind))
        return {};
    return tr("%1? %2").arg(translated(view.pack().items[odds.front().kind].name),
                            percentText(odds.front().chance));
}

void warnOfDeadly(ListRow& row, const Thing& monster, const HeroView& view, const Recall& recall) {
    constexpr int deadly = 2;
    const std::optional<int> rounds = roundsToDie(view, recall, monster.monster);
    if (!rounds || *rounds > deadly || monster.stance != Stance::Hostile || view.status() != Status::Playing)
        return;
    const QString warning = trn("can kill in %n round", "can kill in %n rounds", *rounds);
    // One that is coming for the hero needs no more said of it.
    row.note = monster.awake || row.note.isEmpty() ? warning : tr("%1; %2").arg(row.note, warning);
    row.noteTone = Tone::Bad;
}

} // namespace

ListRow headingRow(const QString& text) {
    return {.text = text, .emphasis = Emphasis::Heading};
}

std::vector<ListRow> packRows(const HeroView& view, const Prompt& prompt, const Deductions& deductions) {
    const bool parted = keymapOf(view).offers(Action::Equipment);
    const std::vector<PackEntry> entries = parted ? inUseFirst(view) : view.inventory();
    std::vector<ListRow> rows;
    const Outfitter outfitter(view);
    bool amongInUse = false;
    for (const PackEntry& entry : entries) {
        if (parted && std::exchange(amongInUse, static_cast<bool>(entry.slot)) && !entry.slot)
            rows.push_back(headingRow(tr("Carried")));
        ListRow row = itemRow(toQt(entry.letter), entry, view.pack(), outfitter);
        if (!entry.kind && row.note.isEmpty() && deductions.revision() > 0)
            row.note = guessAt(entry.id, view, deductions);
        if (prompt.kind == PromptKind::Item) {
            const bool willDo = std::ranges::find(prompt.items, entry.id) != prompt.items.end();
            row.emphasis = willDo ? Emphasis::Offered : Emphasis::Dimmed;
            row.answer = entry.letter;
        }
        rows.push_back(std::move(row));
        if (prompt.equips && rows.back().emphasis == Emphasis::Offered)
            addFigures(rows, view, outfitter);
        if (entry.container && prompt.kind != PromptKind::Item) {
            for (const PackEntry& inside : view.contents(entry.id))
                rows.push_back(itemRow("↳", inside, view.pack(), outfitter));
        }
    }
    return orSaying(std::move(rows), tr("You carry nothing."));
}

void addUnderfootRows(std::vector<ListRow>& rows, const HeroView& view, const Prompt& prompt) {
    const Pack& pack = view.pack();
    const std::vector<PackEntry> pile = pack.rules.itemsPile ? view.underfoot() : std::vector<PackEntry>();
    const std::string writing = view.writingUnderfoot();
    if (prompt.kind == PromptKind::Item || (pile.empty() && writing.empty()))
        return;
    rows.push_back(headingRow(tr("Underfoot")));
    const char32_t pickUp = prompt.kind == PromptKind::None
                                ? keymapOf(view).keyFor({Action::PickUp}).value_or(KeyCode{}).code
                                : 0;
    const Outfitter outfitter(view);
    for (const PackEntry& entry : pile) {
        rows.emplace_back(itemRow(" ", entry, pack, outfitter)).answer = pickUp;
        addFigures(rows, view, outfitter);
    }
    if (!writing.empty())
        rows.push_back({.text = inQuotes(writing), .note = tr("written")});
}

std::vector<ListRow> oddsRows(const HeroView& view, const Deductions& deductions) {
    std::vector<ListRow> rows;
    for (const PackEntry& entry : view.inventory()) {
        if (entry.kind)
            continue;
        rows.push_back({toQt(entry.letter), entry.glyph, entry.color, translated(entry.name),
                        inQuotes(entry.nickname), Emphasis::Offered});
        for (const Possibility& each : deductions.odds(view, entry.id))
            rows.push_back({.key = " ",
                            .glyph = U' ',
                            .text = translated(view.pack().items[each.kind].name),
                            .note = percentText(each.chance)});
    }
    return orSaying(std::move(rows), tr("You know all that you carry."));
}

std::vector<ListRow> inViewRows(const HeroView& view, const Recall& recall) {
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
                        .text = translated(thing.name),
                        .note = thing.at == view.position() ? tr("underfoot") : translated(thing.state),
                        .emphasis = thing.inSight ? Emphasis::Plain : Emphasis::Dimmed,
                        .cell = thing.at});
        warnOfDeadly(rows.back(), thing, view, recall);
    }
    for (const GateView& gate : view.gates()) {
        if (const CellView cell = view.cell(gate.at); cell.inSight) {
            const Terrain& terrain = view.pack().terrain[cell.terrain];
            rows.push_back({.glyph = terrain.glyph,
                            .color = terrain.color,
                            .text = translated(terrain.name),
                            .note = translated(remarkOnGround(view, gate.at)),
                            .cell = gate.at});
        }
    }
    return orSaying(std::move(rows), tr("Nothing of note."));
}

std::vector<ListRow> discoveryRows(const HeroView& view, const Deductions& deductions) {
    std::vector<ListRow> rows;
    for (const ClassDiscoveries& found : discoveriesByClass(view, deductions.tried())) {
        const ItemClass& itemClass = view.pack().classes[found.itemClass];
        rows.push_back({.text = translated(itemClass.name),
                        .note = tr("%1 of %2 known")
                                    .arg(found.known.size())
                                    .arg(found.known.size() + found.undiscovered.size()),
                        .emphasis = Emphasis::Heading});
        for (const Discovery& known : found.known)
            rows.push_back(
                {{}, itemClass.glyph, itemClass.color, translated(known.name), translated(known.look)});
        for (const auto& [look, nickname, tried] : found.suspects) {
            const QString note = !tried             ? inQuotes(nickname)
                                 : nickname.empty() ? tr("tried")
                                                    : tr("%1, tried").arg(inQuotes(nickname));
            rows.push_back({{}, itemClass.glyph, itemClass.color, translated(look), note});
        }
        for (const std::string& name : found.undiscovered)
            rows.push_back({.glyph = U'·',
                            .color = itemClass.color,
                            .text = translated(name),
                            .emphasis = Emphasis::Dimmed});
    }
    return orSaying(std::move(rows), tr("In this game, everything is known on sight."));
}

std::vector<ListRow> choiceRows(const Prompt& prompt) {
    std::vector<ListRow> rows;
    for (const Choice& choice : prompt.choices) {
        const bool typeable = !QChar::requiresSurrogates(choice.key);
        QString key = typeable ? toQt(choice.key) : " ";
        if (prompt.kind == PromptKind::Several) {
            const bool picked = fromUtf8(prompt.typed).find(choice.key) != std::u32string::npos;
            rows.push_back({key + (picked ? " ☑" : " ☐"), choice.glyph, choice.color,
                            translated(choice.label), translated(choice.note),
                            picked ? Emphasis::Offered : Emphasis::Plain, choice.key});
            continue;
        }
        if (!choice.note.empty()) {
            rows.push_back({key, choice.glyph, choice.color, translated(choice.label),
                            translated(choice.note), choice.barred ? Emphasis::Dimmed : Emphasis::Offered,
                            choice.key});
            continue;
        }
        for (const QString& line : wrapped(translated(choice.label))) {
            rows.push_back({.key = std::exchange(key, " "),
                            .text = line,
                            .emphasis = Emphasis::Offered,
                            .answer = choice.key});
        }
    }
    return rows;
}

} // namespace yendor
