#pragma once

#include <QLocale>
#include <QString>

#include <string_view>

/// Text in the user's language. A translation goes by the English alone, so this `tr` and a QObject's own are
/// the same thing.
namespace yendor {

/// `text` is a literal, or was marked with QT_TR_NOOP in a table. Put whole sentences in it, with %1 and %2
/// for what varies.
QString tr(const char* text);
/// In whichever form suits the count, which takes the place of %n: `trn("%n turn", "%n turns", 6212)`.
QString trn(const char* one, const char* many, qint64 count);
/// A label, a prompt or a message that the engine has put into English. Never use it on what a user has
/// typed.
QString translated(std::string_view english);
/// How the language in use writes numbers.
QLocale numberStyle();

} // namespace yendor
