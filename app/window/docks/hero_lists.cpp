#include "app/window/docks/hero_lists.h"

#include "app/window/docks/listings.h"
#include "app/window/wording.h"
#include "editor/base/qt_text.h"
#include "engine/input/describe/details.h"
#include "engine/input/orders/casting.h"

namespace yendor {
namespace {

ListRow rowFor(const Choice& choice, Action action, bool askedFor) {
    const Emphasis open = askedFor ? Emphasis::Offered : Emphasis::Plain;
    return {.key = toQt(choice.key),
            .glyph = choice.glyph,
            .color = choice.color,
            .text = translated(choice.label),
            .note = translated(choice.note),
            .emphasis = choice.barred ? Emphasis::Dimmed : open,
            .answer = choice.key,
            // A number typed at the prompt would be lost by asking again.
            .action = askedFor ? std::nullopt : std::optional(action),
            .item = choice.item};
}

/// `note` has a place for the action's key.
ListRow headingWithKey(const QString& title, const HeroView& view, Action action, const QString& note) {
    const QString keys = toQt(keymapOf(view).keysFor({action}));
    return {.text = title, .note = keys.isEmpty() ? keys : note.arg(keys), .emphasis = Emphasis::Heading};
}

ListRow wareRow(const Choice& ware, bool askedFor, const HeroView& view) {
    ListRow row = rowFor(ware, Action::Buy, askedFor);
    if (const TonedLine mark = gearMark(view, ware.item); !mark.text.empty()) {
        row.note = toQt(mark.text) + "  ·  " + row.note;
        row.noteTone = mark.tone;
    }
    return row;
}

} // namespace

std::vector<ListRow> spellRows(const HeroView& view) {
    std::vector<ListRow> rows;
    for (const Choice& spell : spellChoices(view))
        rows.push_back(rowFor(spell, Action::Cast, false));
    return rows;
}

std::vector<ListRow> equipmentRows(const HeroView& view) {
    const std::vector<PackEntry> carried = view.inventory();
    std::vector<ListRow> rows;
    for (const Slot& slot : view.pack().slots) {
        const auto entry = std::ranges::find(carried, slot.id, &PackEntry::slot);
        if (entry == carried.end())
            rows.push_back({" ", U'·', {}, tr("nothing"), translated(slot.name), Emphasis::Dimmed});
        else
            rows.push_back({.key = toQt(entry->letter),
                            .glyph = entry->glyph,
                            .color = entry->color,
                            .text = translated(entry->name),
                            .note = translated(slot.name),
                            .item = entry->id});
    }
    const HeroSheet sheet = view.sheet();
    rows.push_back(headingRow(tr("In all")));
    rows.push_back({.text = tr("Armour"), .note = grouped(sheet.armor)});
    rows.push_back({.text = tr("Blows in a round"), .note = grouped(sheet.blows)});
    return rows;
}

std::vector<ListRow> signRows(const Pack& pack) {
    std::vector<ListRow> rows;
    for (const Building& building : pack.buildings) {
        const Terrain& door = pack.terrain[building.door];
        if (building.service != Service::House)
            rows.push_back({.glyph = door.glyph, .color = door.color, .text = levelTitle(building.name)});
    }
    return rows;
}

std::vector<ListRow> counterRows(const Counter& counter, const HeroView& view, const Prompt& prompt) {
    std::vector<ListRow> rows;
    if (!counter.keeper.empty())
        rows.push_back({.text = translated(capitalized(counter.keeper)), .emphasis = Emphasis::Dimmed});
    for (const auto& [favor, text] : counter.services) {
        rows.push_back({.key = toQt(keymapOf(view).keysFor({actionFor(favor)})),
                        .text = translated(text),
                        .note = favor.cost > 0 ? tr("%1 gold").arg(grouped(favor.cost)) : QString(),
                        .emphasis = view.whyNot({favor.command}).empty() ? Emphasis::Plain : Emphasis::Dimmed,
                        .action = actionFor(favor)});
    }
    if (!counter.stock.empty())
        rows.push_back(headingWithKey(tr("For sale"), view, Action::Buy, tr("%1 or a click buys")));
    for (const Choice& ware : wareChoices(counter, view))
        rows.push_back(wareRow(ware, prompt.deals && prompt.kind == PromptKind::Choice, view));
    if (!counter.bids.empty())
        rows.push_back(headingWithKey(tr("Wanted from you"), view, Action::Sell, tr("%1 or a click sells")));
    for (const auto& [entry, quote] : counter.bids) {
        rows.push_back(
            rowFor({entry.letter, entry.name, entry.glyph, entry.color, priceText(quote), quote.item},
                   Action::Sell, prompt.deals && prompt.kind == PromptKind::Item));
    }
    return rows;
}

} // namespace yendor
