#pragma once

#include "editor/language/po_file.h"
#include "editor/language/sentence_pattern.h"

#include <QLocale>
#include <QTranslator>

#include <vector>

namespace yendor {

/// One language's text. It never changes, so any thread can ask it.
///
/// The engine, its saves and the command line speak English, whoever is reading. So the window translates the
/// engine's sentences after they are made: it finds the format string that one came from, and then does the
/// same for what was put into each blank.
class Catalogue : public QTranslator {
public:
    Catalogue(PoFile file, const QLocale& locale, QObject* parent);
    ~Catalogue() override;
    Q_DISABLE_COPY_MOVE(Catalogue)

    /// Null while the window is in English.
    static const Catalogue* inUse();
    void install();

    const QLocale& locale() const { return locale_; }
    /// Empty if there is no translation.
    QString counting(const QString& singular, qint64 count) const;
    /// Any part with no translation stays in English.
    QString rendering(const QString& english) const { return render(english, 0); }

    QString translate(const char* context, const char* english, const char* note, int count) const override;
    bool isEmpty() const override { return file_.entries.empty(); }

private:
    struct Sentence {
        SentencePattern english;
        SentencePattern translation;
    };

    QString render(const QString& english, int depth) const;
    std::optional<QString> exactly(const QString& english) const;
    std::optional<QString> byPattern(const QString& english, int depth) const;
    QString piecemeal(const QString& english, int depth) const;

    PoFile file_;
    QLocale locale_;
    std::vector<Sentence> sentences_; ///< Likeliest first.
};

} // namespace yendor
