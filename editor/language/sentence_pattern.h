#pragma once

#include <QStringList>

#include <optional>

namespace yendor {

/// One of the engine's format strings, such as `You hit {}.` or `{actor} turns into {text}.`, read backward:
/// it finds what was put into the blanks, and puts that into a translation's.
class SentencePattern {
public:
    explicit SentencePattern(const QString& format);

    bool hasBlanks() const { return !names_.empty(); }
    /// How much of it is fixed. Of two that fit a text, the one with more is the likelier source.
    qsizetype weight() const;
    /// Nothing if the text cannot have come from this.
    std::optional<QStringList> blanksIn(const QString& text) const;
    /// A translation takes them in order as `{}`, by number as `{0}`, or by name.
    QString fill(const SentencePattern& translation, const QStringList& blanks) const;

private:
    QStringList fixed_; ///< Before, between and after the blanks.
    QStringList names_; ///< Of the blanks; one with none has its number.
};

} // namespace yendor
