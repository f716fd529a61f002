#pragma once

#include "editor/language/translation.h"
#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QFile>
#include <QLocale>
#include <QString>

#include <filesystem>
#include <string_view>

/// The engine's text, as Qt's.
namespace yendor {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString toQt(char32_t character) {
    return QString::fromUcs4(&character, 1);
}

/// A cause, as a sentence.
inline QString sentenceOf(const Error& error) {
    return translated(capitalized(error.what()));
}

inline QString pathText(const std::filesystem::path& path) {
    return QFile::decodeName(path.c_str());
}

inline std::filesystem::path toPath(const QString& text) {
    return QFile::encodeName(text).toStdString();
}

/// As in 6,212.
inline QString grouped(int number) {
    return numberStyle().toString(number);
}

/// Menus and buttons take `&` for a mnemonic unless it is doubled.
inline QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

/// A tooltip guesses whether it holds markup, so give it markup that shows exactly this text.
inline QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace yendor
