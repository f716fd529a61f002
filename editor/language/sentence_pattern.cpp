#include "editor/language/sentence_pattern.h"

#include <QRegularExpression>

namespace yendor {

SentencePattern::SentencePattern(const QString& format) {
    static const QRegularExpression blank(R"(\{(\w*)(:[^{}]*)?\})");
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : blank.globalMatch(format)) {
        fixed_ << format.sliced(done, match.capturedStart() - done);
        names_ << (match.capturedLength(1) > 0 ? match.captured(1) : QString::number(names_.size()));
        done = match.capturedEnd();
    }
    fixed_ << format.sliced(done);
}

qsizetype SentencePattern::weight() const {
    return fixed_.join(QString()).size();
}

std::optional<QStringList> SentencePattern::blanksIn(const QString& text) const {
    if (!text.startsWith(fixed_.front()) || !text.endsWith(fixed_.back()))
        return std::nullopt;
    const qsizetype end = text.size() - fixed_.back().size();
    QStringList blanks;
    qsizetype at = fixed_.front().size();
    for (qsizetype index = 1; index < fixed_.size(); ++index) {
        const qsizetype next = index + 1 < fixed_.size() ? text.indexOf(fixed_[index], at) : end;
        if (next < at || next > end)
            return std::nullopt;
        blanks << text.sliced(at, next - at);
        at = next + fixed_[index].size();
    }
    return blanks;
}

QString SentencePattern::fill(const SentencePattern& translation, const QStringList& blanks) const {
    QString text = translation.fixed_.front();
    for (qsizetype index = 0; const QString& name : translation.names_) {
        text += blanks.value(names_.contains(name) ? names_.indexOf(name) : name.toInt());
        text += translation.fixed_[++index];
    }
    return text;
}

} // namespace yendor
