#include "app/window/keys/key_table.h"

#include "app/window/keys/keyboard.h"
#include "editor/base/qt_text.h"

#include <QKeyEvent>

#include <set>

namespace yendor {
namespace {

constexpr std::array modifierKeys{Qt::Key_Shift,   Qt::Key_Control,  Qt::Key_Alt,     Qt::Key_AltGr,
                                  Qt::Key_Meta,    Qt::Key_Super_L,  Qt::Key_Super_R, Qt::Key_Mode_switch,
                                  Qt::Key_NumLock, Qt::Key_CapsLock, Qt::Key_unknown};
/// Without a modifier, these work lists, forms and buttons.
constexpr std::array controlKeys{Qt::Key_Tab,  Qt::Key_Return, Qt::Key_Space, Qt::Key_Backspace,
                                 Qt::Key_Left, Qt::Key_Right,  Qt::Key_Up,    Qt::Key_Down};

std::vector<Keystroke> strokesFor(const std::vector<KeyCode>& codes) {
    std::vector<Keystroke> strokes;
    strokes.reserve(codes.size());
    for (const KeyCode code : codes)
        strokes.push_back({code, sequenceOf(code)});
    return strokes;
}

std::vector<Keystroke> strokesFor(const QList<QKeySequence>& shortcuts) {
    std::vector<Keystroke> strokes;
    for (const QKeySequence& shortcut : shortcuts)
        strokes.push_back({std::nullopt, shortcut});
    return strokes;
}

bool holds(const std::vector<Keystroke>& strokes, const Keystroke& stroke) {
    return std::ranges::count(strokes, stroke.shortcut, &Keystroke::shortcut) > 0;
}

QString groupOf(Meaning meaning) {
    if (meaning.direction != Direction::None)
        return tr("Moving");
    return comforts.has(meaning.action) ? tr("Exploring and aiming") : tr("Acting");
}

} // namespace

QString keyText(const Keystroke& stroke) {
    return stroke.code ? keyText(*stroke.code) : keyText(stroke.shortcut);
}

std::optional<Keystroke> keystrokeOf(const QKeyEvent& press) {
    if (press.key() == 0 || std::ranges::count(modifierKeys, press.key()) > 0)
        return std::nullopt;
    if (const std::optional<Key> key = keyOf(press, false); key && key->code != 0)
        return Keystroke{KeyCode{key->code}, sequenceOf({key->code})};
    const Qt::KeyboardModifiers held = press.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    return Keystroke{std::nullopt, QKeyCombination(held, static_cast<Qt::Key>(press.key()))};
}

KeyTable::KeyTable(std::shared_ptr<const Pack> pack, std::vector<MenuEntry> entries)
    : pack_(std::move(pack)) {
    const std::vector<Meaning> meanings = pack_ ? Keymap(*pack_).offered() : std::vector<Meaning>();
    for (const QString& group : {tr("Exploring and aiming"), tr("Acting"), tr("Moving")}) {
        for (const Meaning meaning : meanings) {
            if (groupOf(meaning) == group)
                rows_.push_back({idOf(meaning), group, titleOf(meaning), meaning});
        }
    }
    std::set<QString> listed;
    for (MenuEntry& entry : entries) {
        if (entry.id.isEmpty() || !listed.insert(entry.id).second)
            continue;
        rows_.push_back(
            {entry.id, tr("Menu: %1").arg(entry.menu), entry.title, std::nullopt, entries_.size()});
        entries_.push_back(std::move(entry));
    }
    reload();
}

void KeyTable::reload() {
    keys_ = chosenKeys();
    shortcuts_ = chosenShortcuts();
    entryKeys_ = keysOf(entries_, shortcuts_);
    if (pack_) {
        keymap_.emplace(*pack_, keys_);
        usualKeymap_.emplace(*pack_, KeyChoices{keys_.preset, keys_.block});
    }
}

QString KeyTable::scopeOf(const Row& row) const {
    return row.meaning ? QString(playScope) : entries_[row.entry].scope;
}

std::vector<Keystroke> KeyTable::strokesOf(const Row& row) const {
    return row.meaning && keymap_ ? strokesFor(keymap_->keysOf(*row.meaning))
                                  : strokesFor(entryKeys_[row.entry]);
}

std::vector<Keystroke> KeyTable::usualStrokesOf(const Row& row) const {
    return row.meaning && usualKeymap_ ? strokesFor(usualKeymap_->keysOf(*row.meaning))
                                       : strokesFor(entries_[row.entry].usual);
}

QStringList KeyTable::keyNames(const Row& row) const {
    QStringList names;
    for (const Keystroke& stroke : strokesOf(row))
        names << keyText(stroke);
    if (names.empty() && row.meaning && keymap_)
        names << keyText(*keymap_, *row.meaning);
    names.removeAll(QString());
    return names;
}

bool KeyTable::isChanged(const Row& row) const {
    return row.meaning ? keys_.rebound.contains(*row.meaning) : shortcuts_.contains(row.id);
}

QString KeyTable::conflictOf(const Row& row) const {
    const std::vector<Keystroke> strokes = strokesOf(row);
    for (const Keystroke& stroke : strokes) {
        if (row.meaning || !keymap_ || !shadows(*keymap_, stroke.shortcut))
            continue;
        for (const Row* const holder : holdersOf(row, stroke)) {
            if (holder->meaning)
                return tr("During a game, %1 is the key for “%2”.").arg(keyText(stroke), holder->title);
        }
    }
    for (const Keystroke& stroke : usualStrokesOf(row)) {
        if (isChanged(row) || holds(strokes, stroke))
            continue;
        if (const std::vector<const Row*> holders = holdersOf(row, stroke); !holders.empty())
            return tr("Its usual key, %1, now goes to “%2”.").arg(keyText(stroke), holders.front()->title);
    }
    return {};
}

QString KeyTable::objectionTo(const Row& row, const Keystroke& stroke) {
    if (row.meaning && !stroke.code)
        return tr("The game cannot use %1: the arrows and the keypad always move.").arg(keyText(stroke));
    const QKeyCombination pressed = stroke.shortcut[0];
    const bool plain =
        !pressed.keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (!row.meaning && plain && std::ranges::count(controlKeys, pressed.key()) > 0)
        return tr("Lists and forms need %1. Hold Ctrl or Alt with it.").arg(keyText(stroke));
    return {};
}

std::vector<const KeyTable::Row*> KeyTable::holdersOf(const Row& row, const Keystroke& stroke) const {
    const QString scope = scopeOf(row);
    std::vector<const Row*> holders;
    for (const Row& other : rows_) {
        if (other.id != row.id && scopesMeet(scope, scopeOf(other)) && holds(strokesOf(other), stroke))
            holders.push_back(&other);
    }
    return holders;
}

void KeyTable::set(const Row& row, const std::vector<Keystroke>& strokes) {
    std::vector<KeyCode> codes;
    QList<QKeySequence> shortcuts;
    for (const Keystroke& stroke : strokes) {
        codes.push_back(stroke.code.value_or(KeyCode{}));
        shortcuts << stroke.shortcut;
    }
    if (row.meaning)
        keys_.rebound[*row.meaning] = std::move(codes);
    else
        shortcuts_[row.id] = std::move(shortcuts);
}

void KeyTable::bind(const Row& row, const Keystroke& stroke, bool adding) {
    for (const Row* const holder : holdersOf(row, stroke)) {
        // A usual key gives way by itself, and so comes back on a reset; but the game's never do to a menu.
        if (!isChanged(*holder) && (row.meaning || !holder->meaning))
            continue;
        std::vector<Keystroke> left = strokesOf(*holder);
        std::erase_if(left, [&](const Keystroke& each) { return each.shortcut == stroke.shortcut; });
        set(*holder, left);
    }
    std::vector<Keystroke> strokes = adding ? strokesOf(row) : std::vector<Keystroke>();
    if (!holds(strokes, stroke))
        strokes.push_back(stroke);
    set(row, strokes);
    store();
}

void KeyTable::unbind(const Row& row) {
    set(row, {});
    store();
}

void KeyTable::reset(const Row& row) {
    if (row.meaning)
        keys_.rebound.erase(*row.meaning);
    else
        shortcuts_.erase(row.id);
    store();
}

void KeyTable::resetAll() {
    keys_.rebound.clear();
    shortcuts_.clear();
    store();
}

void KeyTable::setPreset(KeyPreset preset) {
    keys_.preset = preset;
    store();
}

void KeyTable::store() {
    chooseKeys(keys_, shortcuts_);
    reload();
}

} // namespace yendor
