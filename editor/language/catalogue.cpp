#include "editor/language/catalogue.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <atomic>
#include <map>

namespace yendor {
namespace {

constexpr int deepestBlank = 6;

/// Workers translate too.
std::atomic<const Catalogue*>& installed() {
    static std::atomic<const Catalogue*> catalogue = nullptr;
    return catalogue;
}

QString withFirst(const QString& text, bool capital) {
    return (capital ? text.left(1).toUpper() : text.left(1).toLower()) + text.mid(1);
}

const QRegularExpression& betweenSentences() {
    static const QRegularExpression joint(R"((?<=[.!?])\s+(?=\S)|\n+)");
    return joint;
}

const QRegularExpression& betweenParts() {
    static const QRegularExpression joint(R"([;:,] | +· +| \(|\) ?)");
    return joint;
}

} // namespace

Catalogue::Catalogue(PoFile file, const QLocale& locale, QObject* parent)
    : QTranslator(parent), file_(std::move(file)), locale_(locale) {
    QStringList formats = file_.entries.keys();
    formats.sort();
    std::multimap<qsizetype, Sentence, std::greater<>> byWeight;
    for (const QString& format : std::as_const(formats)) {
        if (const SentencePattern pattern(format); pattern.hasBlanks() && pattern.weight() > 0)
            byWeight.emplace(pattern.weight(),
                             Sentence{pattern, SentencePattern(file_.entries[format].front())});
    }
    for (auto& [weight, sentence] : byWeight)
        sentences_.push_back(std::move(sentence));
}

Catalogue::~Catalogue() {
    if (inUse() == this)
        installed() = nullptr;
}

const Catalogue* Catalogue::inUse() {
    return installed();
}

void Catalogue::install() {
    installed() = this;
    QCoreApplication::installTranslator(this);
}

QString Catalogue::translate(const char* /*context*/, const char* english, const char* /*note*/,
                             int /*count*/) const {
    return file_.entries.value(english).value(0);
}

QString Catalogue::counting(const QString& singular, qint64 count) const {
    return file_.entries.value(singular).value(static_cast<qsizetype>(file_.plurals.formFor(count)));
}

std::optional<QString> Catalogue::exactly(const QString& english) const {
    const auto entry = file_.entries.find(english);
    return entry == file_.entries.end() ? std::nullopt : std::optional(entry->front());
}

std::optional<QString> Catalogue::byPattern(const QString& english, int depth) const {
    // The engine gives a capital to whatever starts a sentence.
    const QString small = withFirst(english, false);
    for (const Sentence& sentence : sentences_) {
        std::optional<QStringList> blanks = sentence.english.blanksIn(english);
        if (!blanks)
            blanks = sentence.english.blanksIn(small);
        if (!blanks || !blanks->filter(betweenSentences()).empty())
            continue;
        // So its first blank may have one that it would lack elsewhere. What has no translation may be a
        // name.
        if (const QString plain = withFirst(blanks->front(), false);
            english.startsWith(blanks->front()) && render(plain, depth + 1) != plain)
            blanks->front() = plain;
        for (QString& blank : *blanks)
            blank = render(blank, depth + 1);
        const QString text = sentence.english.fill(sentence.translation, *blanks);
        return small == english ? text : withFirst(text, true);
    }
    return std::nullopt;
}

QString Catalogue::render(const QString& english, int depth) const {
    if (const std::optional<QString> text = exactly(english))
        return *text;
    if (const std::optional<QString> text = exactly(withFirst(english, false)))
        return withFirst(*text, true);
    if (english.isEmpty() || depth >= deepestBlank)
        return english;
    if (const std::optional<QString> text = byPattern(english, depth))
        return *text;
    return piecemeal(english, depth);
}

/// The engine joins sentences, and the parts of a list, with no format string.
QString Catalogue::piecemeal(const QString& english, int depth) const {
    const QRegularExpression& joints =
        english.contains(betweenSentences()) ? betweenSentences() : betweenParts();
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& joint : joints.globalMatch(english)) {
        text += render(english.sliced(done, joint.capturedStart() - done), depth + 1) + joint.captured();
        done = joint.capturedEnd();
    }
    return done == 0 ? english : text + render(english.sliced(done), depth + 1);
}

} // namespace yendor
