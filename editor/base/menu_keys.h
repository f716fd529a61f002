#pragma once

#include <QKeySequence>

#include <functional>

class QAbstractButton;
class QAction;
class QMenu;
class QObject;
class QWidget;

/// A menu's entry is made with its *usual* key, and the user may give it another. Whatever names such a key
/// in a hint asks here, by the usual one, and so stays true.
namespace yendor {

/// Adds an entry that acts once however long its key is held, for as long as `owner` lasts. The settings
/// know it by `name`.
QAction* addMenuEntry(QMenu& menu, const char* name, const QString& text, const QKeySequence& key,
                      QObject* owner, const std::function<void()>& act);
/// An entry's text without its mnemonic, or any key that is written after it.
QString plainTitle(const QString& text);
/// A key's name, in the user's language.
QString keyText(const QKeySequence& shortcut);

QList<QKeySequence> usualKeysOf(const QAction& entry);
/// Gives an entry other keys than its usual ones. Call `announceKeys` after the last.
void rebind(QAction& entry, const QList<QKeySequence>& keys);
void announceKeys();

/// The name of the key that now does what `usual` usually does, in the menus of a widget's window. Empty if
/// the user has left that entry with none.
QString keyInForce(const QWidget& within, const QKeySequence& usual);
/// The same for a sentence, which cannot do without: failing a key, it gives the entry's title in quotes.
QString keyOrEntry(const QWidget& within, const QKeySequence& usual);
/// Puts the key in force in place of the %1 in a label such as "Run (%1)". With none, that is just "Run".
QString withKeyInForce(QString label, const QWidget& within, const QKeySequence& usual);

/// Calls `show` now, as the widget comes into view, and whenever keys change while it is in view.
void followKeys(QWidget* widget, const std::function<void()>& show);
/// Keeps a button's text as `withKeyInForce` gives it.
void labelWithKey(QAbstractButton* button, const QString& label, const QKeySequence& usual);

} // namespace yendor
