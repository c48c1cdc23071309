#pragma once

#include "rules/edit/Differences.h"

#include <QTextBrowser>

namespace vaward {

/// Headings and paragraphs to read. All that it is given is plain text.
class Prose
{
public:
    void title(const QString &text, const QString &anchor = {});
    void heading(const QString &text);
    /// `lead` is bold, and `aside` follows in a quieter colour. Nothing is added for no text.
    void paragraph(const QString &text, const QString &lead = {}, const QString &aside = {});
    void aside(const QString &text) { paragraph({}, {}, text); }
    void bullets(const QStringList &lines);
    /// The first row holds the headings.
    void table(const QList<QStringList> &rows);
    /// Under the names of their sections.
    void differences(const QList<RuleDifference> &found);

    const QString &html() const { return m_html; }

private:
    QString m_html;
};

/// Shows a Prose, without a frame.
class ProseView : public QTextBrowser
{
public:
    ProseView(const QString &objectName, const QString &accessibleName);

    void present(const Prose &prose) { setHtml(prose.html()); }
};

} // namespace vaward
