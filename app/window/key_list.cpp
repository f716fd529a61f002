#include "app/window/key_list.h"

#include "app/window/keyboard.h"
#include "app/window/listings.h"
#include "app/window/shortcuts.h"
#include "editor/canvas/theme.h"
#include "editor/qt_text.h"
#include "editor/setting.h"

#include <QMenu>
#include <QTimer>

namespace yendor {
namespace {

constexpr QLatin1String betweenHints("      ");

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
        rows.push_back({.text = compass.join("  "), .emphasis = Emphasis::Dimmed});
}

/// A second key goes in the note, which keeps the column of keys narrow.
void addActionRow(std::vector<ListRow>& rows, const Keymap& keymap, const ActionEntry& action) {
    const QString first = keyText(keymap, {action.value});
    if (!first.isEmpty()) {
        rows.push_back({.key = first,
                        .text = translated(action.help),
                        .note = namesOf(keymap.keysOf({action.value})).mid(1).join(' '),
                        .action = action.value});
    }
}

} // namespace

std::vector<ListRow> keyRows(const Keymap& keymap) {
    std::vector<ListRow> rows{headingRow(tr("Moving"))};
    std::vector<ListRow> helpers{headingRow(tr("Exploring and aiming"))};
    std::vector<ListRow> others{headingRow(tr("Acting")),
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

KeyHints::KeyHints(const Keymap& keymap) : keymap_(&keymap) {
    setObjectName("keyHints");
    setTextFormat(Qt::PlainText);
    setFont(theme::font(12));
    theme::tint(this, theme::muted);
    // By then the game and the menus have their new keys.
    whenSettingsChange(this, [this] { QTimer::singleShot(0, this, [this] { gather(); }); });
    gather();
}

void KeyHints::gather() {
    hints_.clear();
    const auto add = [this](const QString& hint, const QString& key) {
        if (!key.isEmpty())
            hints_ << hint.arg(key);
    };
    add(tr("%1  keys"), keyText(*keymap_, {Action::Help}));
    add(tr("%1  explore"), keyText(*keymap_, {Action::Explore}));
    add(tr("%1  whole level"), keyText(*keymap_, {Action::Overview}));
    add(tr("%1  journal"), keyText(*keymap_, {Action::Journal}));
    add(tr("%1  help"), keyInForce(*this, Qt::Key_F1));
    add(tr("%1  find anything"), keyInForce(*this, Qt::CTRL | Qt::SHIFT | Qt::Key_P));
    add(tr("%1  hint"), keyInForce(*this, Qt::Key_F9));
    add(tr("%1  unknown items"), keyInForce(*this, Qt::Key_F4));
    add(tr("%1  zoom"),
        (keyInForce(*this, Qt::Key_Plus) + ' ' + keyInForce(*this, Qt::Key_Minus)).trimmed());
    updateGeometry();
    fit();
}

QSize KeyHints::sizeHint() const {
    return {fontMetrics().horizontalAdvance(hints_.join(betweenHints)) + theme::margin,
            QLabel::sizeHint().height()};
}

void KeyHints::fit() {
    QStringList shown = hints_;
    while (shown.size() > 1 && fontMetrics().horizontalAdvance(shown.join(betweenHints)) > width())
        shown.removeLast();
    setText(shown.join(betweenHints));
}

void KeyHints::showEvent(QShowEvent* /*event*/) {
    // Its game's menus reach the window just after it is shown.
    QTimer::singleShot(0, this, [this] { gather(); });
}

void KeyHints::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

} // namespace yendor
