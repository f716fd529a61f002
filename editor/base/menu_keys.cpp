#include "editor/base/menu_keys.h"

#include "editor/base/herald.h"
#include "editor/base/qt_text.h"

#include <QAbstractButton>
#include <QEvent>
#include <QMainWindow>
#include <QMenu>
#include <QRegularExpression>

namespace yendor {
namespace {

constexpr const char* usualProperty = "usualKeys";

Herald* keysHerald() {
    return Herald::of("keys");
}

/// Searches a menu or a bar of them, with all its submenus. Null if no entry usually has the key.
const QAction* entryIn(const QWidget& menu, const QKeySequence& usual) {
    for (const QAction* const entry : menu.actions()) {
        if (const QMenu* const inner = entry->menu()) {
            if (const QAction* const found = entryIn(*inner, usual))
                return found;
        } else if (entry->isVisible() && usualKeysOf(*entry).contains(usual)) {
            return entry;
        }
    }
    return nullptr;
}

const QAction* entryFor(const QWidget& within, const QKeySequence& usual) {
    // A menu or a dialog is a window of its own, so `window()` would stop short.
    const QWidget* outermost = &within;
    while (outermost->parentWidget() != nullptr)
        outermost = outermost->parentWidget();
    const auto* const frame = qobject_cast<const QMainWindow*>(outermost);
    return frame != nullptr && frame->menuWidget() != nullptr ? entryIn(*frame->menuWidget(), usual)
                                                              : nullptr;
}

class KeyFollower : public QObject {
public:
    KeyFollower(QWidget* widget, std::function<void()> show) : QObject(widget), show_(std::move(show)) {
        widget->installEventFilter(this);
        // One that is hidden may be on another tab, whose menus are not in the bar.
        connect(keysHerald(), &Herald::told, this, [this, widget] {
            if (widget->isVisible())
                show_();
        });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Show)
            show_();
        return false;
    }

private:
    std::function<void()> show_;
};

} // namespace

QAction* addMenuEntry(QMenu& menu, const char* name, const QString& text, const QKeySequence& key,
                      QObject* owner, const std::function<void()>& act) {
    QAction* const entry = menu.addAction(text, key, owner, act);
    entry->setObjectName(name);
    entry->setAutoRepeat(false);
    return entry;
}

QString plainTitle(const QString& text) {
    static const QRegularExpression mnemonic("&(.)");
    return text.section('\t', 0, 0).replace(mnemonic, "\\1");
}

QString keyText(const QKeySequence& shortcut) {
    // Qt goes by a typewriter's names, and keyboards do not.
    return shortcut.toString(QKeySequence::NativeText).replace("Return", "Enter");
}

QList<QKeySequence> usualKeysOf(const QAction& entry) {
    const QVariant kept = entry.property(usualProperty);
    return kept.isValid() ? kept.value<QList<QKeySequence>>() : entry.shortcuts();
}

void rebind(QAction& entry, const QList<QKeySequence>& keys) {
    if (keys == entry.shortcuts())
        return;
    entry.setProperty(usualProperty, QVariant::fromValue(usualKeysOf(entry)));
    entry.setShortcuts(keys);
}

void announceKeys() {
    Q_EMIT keysHerald()->told();
}

QString keyInForce(const QWidget& within, const QKeySequence& usual) {
    const QAction* const entry = entryFor(within, usual);
    return keyText(entry == nullptr || entry->shortcuts().contains(usual) ? usual : entry->shortcut());
}

QString keyOrEntry(const QWidget& within, const QKeySequence& usual) {
    const QAction* const entry = entryFor(within, usual);
    return entry != nullptr && entry->shortcut().isEmpty() ? tr("“%1”").arg(plainTitle(entry->text()))
                                                           : keyInForce(within, usual);
}

QString withKeyInForce(QString label, const QWidget& within, const QKeySequence& usual) {
    static const QRegularExpression place(R"(\s*\(?%1\)?)");
    const QString key = keyInForce(within, usual);
    return key.isEmpty() ? label.remove(place) : label.arg(key);
}

void followKeys(QWidget* widget, const std::function<void()>& show) {
    show();
    new KeyFollower(widget, show);
}

void labelWithKey(QAbstractButton* button, const QString& label, const QKeySequence& usual) {
    followKeys(button, [button, label, usual] { button->setText(withKeyInForce(label, *button, usual)); });
}

} // namespace yendor
