#include "app/window/keys/key_list.h"

#include "app/window/docks/listings.h"
#include "app/window/keys/keyboard.h"
#include "app/window/keys/shortcuts.h"
#include "editor/base/qt_text.h"

#include <QMenu>

namespace yendor {
namespace {

QStringList namesOf(const std::vector<KeyCode>& keys) {
    QStringList names;
    for (const KeyCode key : keys)
        names << keyText(key);
    return names;
}

/// Eight control keys are written with one `Ctrl+`.
QString joined(const QStringList& names) {
    const QString control = keyText(KeyCode::control(U'a')).chopped(1);
    if (names.size() > 1 && names.filter(control).size() == names.size())
        return control + names.join("  ").remove(control);
    return names.join("  ");
}

void addDirectedRows(std::vector<ListRow>& rows, const Keymap& keymap, const ActionEntry& action) {
    const QString arrows = "←↓↑→↖↗↙↘"; // In the order of allDirections.
    QStringList names;
    QStringList compass;
    for (qsizetype index = 0; const Direction direction : allDirections) {
        const QChar arrow = arrows[index++];
        if (const std::optional<KeyCode> key = keymap.keyFor({action.value, direction})) {
            names << keyText(*key);
            compass << names.back() + arrow;
        }
    }
    if (names.empty())
        return;
    rows.push_back({.text = joined(names), .note = translated(action.help)});
    if (action.value == Action::Step)
        rows.push_back({.text = compass.join("  ")});
}

/// A second key, or a long one, goes in the note, which keeps the column of keys narrow.
void addActionRow(std::vector<ListRow>& rows, const Keymap& keymap, const ActionEntry& action) {
    constexpr qsizetype longestKey = 6;
    const QString first = keyText(keymap, {action.value});
    if (first.isEmpty())
        return;
    const bool fits = first.size() <= longestKey;
    QStringList others = namesOf(keymap.keysOf({action.value})).mid(1);
    if (!fits)
        others.prepend(first);
    rows.push_back({.key = fits ? first : " ",
                    .text = translated(action.help),
                    .note = others.join(' '),
                    .action = action.value});
}

} // namespace

std::vector<ListRow> keyRows(const Keymap& keymap) {
    std::vector<ListRow> rows{headingRow(tr("Moving"))};
    std::vector<ListRow> helpers{headingRow(tr("Exploring and aiming"))};
    std::vector<ListRow> others{
        headingRow(tr("Acting")),
        {.key = "1-9", .text = tr("Repeat the next action")},
        {.key = keyText(KeyCode{Key::escape}), .text = tr("Cancel; back to the map")}};
    for (const ActionEntry& action : words<Action>) {
        if (action.keyPerDirection)
            addDirectedRows(rows, keymap, action);
        else
            addActionRow(comforts.has(action.value) ? helpers : others, keymap, action);
    }
    rows.push_back({.text = tr("Arrows, keypad"), .note = tr("Shift runs")});
    rows.push_back({.text = tr("Home, End, PgUp, PgDn"), .note = "↖ ↙ ↗ ↘"});
    if (keymap.preset() == KeyPreset::Arrows)
        rows.push_back({.text = tr("Ctrl with ↑ → ↓ ←"), .note = "↗ ↘ ↙ ↖"});
    rows.insert(rows.end(), others.begin(), others.end());
    rows.insert(rows.end(), helpers.begin(), helpers.end());
    return rows;
}

void addShortcutRows(std::vector<ListRow>& rows, const QMenu& menu) {
    rows.push_back(headingRow(plainTitle(menu.title())));
    for (const QAction* action : menu.actions()) {
        if (action->isVisible() && !action->shortcut().isEmpty())
            rows.push_back({.text = plainTitle(action->text()), .note = keyText(action->shortcut())});
    }
}

} // namespace yendor
