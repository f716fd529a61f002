#pragma once

#include "editor/language/translation.h"
#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QLocale>
#include <QString>

#include <filesystem>
#include <string_view>

/// The engine's text, as Qt's. Packs and saves come from strangers, so their text must reach each kind of
/// widget in a form that it shows as it is.
namespace yendor {

/// In characters.
inline constexpr qsizetype longestShownName = 100;
inline constexpr qsizetype longestNote = 4000;

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString toQt(char32_t character) {
    return QString::fromUcs4(&character, 1);
}

/// Cuts a text that is longer than `most`, and ends it with an ellipsis.
QString abridged(const QString& text, qsizetype most);
/// A name or a title, on one short line.
QString nameText(std::string_view name);
/// The same for one that a translation may have, as it has those of the built-in packs.
QString translatedName(std::string_view name);
/// The last part of a path, on one line.
QString fileNameText(const std::filesystem::path& path);

/// A cause, as a sentence.
inline QString sentenceOf(const Error& error) {
    return translated(capitalized(error.what()));
}

QString pathText(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& text);

/// As in 6,212.
inline QString grouped(int number) {
    return numberStyle().toString(number);
}

/// Menus and buttons take `&` for a mnemonic unless it is doubled, and a menu takes what follows a tab for a
/// key.
QString withoutMnemonics(QString text);
/// A window's title drops `[*]` unless it is doubled.
QString plainWindowTitle(QString text);
/// A tooltip guesses whether it holds markup, so give it markup that shows exactly this text.
QString plainToolTip(const QString& text);

} // namespace yendor
