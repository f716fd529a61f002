#pragma once

#include <QTextBrowser>

namespace yendor {

/// Shows Markdown in the theme's type and colours. It follows no link by itself, and fetches nothing.
class HelpPage : public QTextBrowser {
public:
    HelpPage();

    /// A link to `glyph:RRGGBB` is no link, but a symbol of the map in that colour.
    void present(const QString& markdown);
    /// Brings the heading with this anchor to the top.
    void scrollTo(const QString& anchor);
    void scrollTo(int offset);
    void highlight(const QStringList& sought);

protected:
    QVariant loadResource(int /*type*/, const QUrl& /*name*/) override { return {}; }

private:
    void typeset();

    QString markdown_;
    QTextDocument* page_ = nullptr;
};

} // namespace yendor
