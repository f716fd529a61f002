#pragma once

#include "editor/language/translation.h"

#include <QImage>
#include <QStringList>

#include <vector>

namespace yendor {

/// A heading of the manual, and the Markdown under it.
struct ManualSection {
    QString address; ///< As a link has it: "playing.md#the-end".
    QString pageTitle;
    QString heading;
    QString text;
};

/// The pages of Markdown that the program carries: a short one for each view, and those of `docs`.
class Manual {
public:
    /// A page is looked for in the folder's `de_CH`, then in its `de`, and then in the folder itself.
    explicit Manual(QString folder = ":/manual", const QLocale& language = numberStyle());

    /// Their file names, in the order of the contents.
    QStringList pages() const;
    /// Empty if there is no such page.
    QString text(const QString& page) const;
    /// By its address in a page: "images/play.png". Null for any but the manual's own.
    QImage picture(const QString& address) const;
    std::vector<ManualSection> sections(const QString& page) const;
    /// Whether there is such a page and, if the address names one, such a heading.
    bool has(const QString& address) const;
    /// The sections that have all the words, likeliest first.
    std::vector<ManualSection> search(const QStringList& sought) const;

private:
    QStringList folders_;
};

/// What follows `#` in a link to a heading, as on GitHub.
QString anchorOf(const QString& heading);
/// Markdown that shows the text as it is.
QString verbatim(const QString& text);
/// The words of some Markdown, on one line.
QString wordsOf(QString markdown);

} // namespace yendor
