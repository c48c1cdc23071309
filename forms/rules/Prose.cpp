#include "forms/rules/Prose.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"

namespace vaward {
namespace {

QString proseHtml(const QString &text)
{
    return text.toHtmlEscaped().replace('\n', "<br>");
}

} // namespace

void Prose::title(const QString &text, const QString &anchor)
{
    m_html +=
        QString(
            "<p style=\"font-family:'EB Garamond',serif; font-size:%1px; margin-top:%2px; margin-bottom:2px\">%3</p>")
            .arg(scaled(22))
            .arg(m_html.isEmpty() ? 0 : scaled(18))
            .arg(anchor.isEmpty() ? proseHtml(text) : "<a name='" + anchor + "'>" + proseHtml(text) + "</a>");
}

void Prose::heading(const QString &text)
{
    m_html +=
        QString(
            "<p style='color:%1; font-size:%2px; font-weight:600; margin-top:14px; margin-bottom:2px'>%3</p>")
            .arg(theme().muted.name(), QString::number(scaled(11)), proseHtml(text.toUpper()));
}

void Prose::paragraph(const QString &text, const QString &lead, const QString &aside)
{
    if (text.isEmpty() && lead.isEmpty() && aside.isEmpty())
        return;
    m_html += QString("<p style='margin-top:4px; margin-bottom:4px; line-height:115%'><b>") + proseHtml(lead)
              + (lead.isEmpty() || text.isEmpty() ? "</b> " : "</b>&ensp; ") + proseHtml(text)
              + " <span style='color:" + theme().muted.name() + "'>" + proseHtml(aside) + "</span></p>";
}

void Prose::bullets(const QStringList &lines)
{
    if (lines.isEmpty())
        return;
    m_html += "<ul style='margin-top:2px; margin-bottom:4px; margin-left:16px; -qt-list-indent:0'>";
    for (const QString &line : lines)
        m_html += "<li style='margin-bottom:3px'>" + proseHtml(line) + "</li>";
    m_html += "</ul>";
}

void Prose::table(const QList<QStringList> &rows)
{
    m_html += "<table width='100%' cellspacing='0' cellpadding='4' style='margin-top:6px'>";
    for (qsizetype row = 0; row < rows.size(); ++row) {
        m_html += row % 2 == 1 ? "<tr bgcolor='" + theme().band.name() + "'>" : QString("<tr>");
        const QString look = row == 0 ? QString("color:%1; font-weight:600; font-size:%2px")
                                            .arg(theme().muted.name())
                                            .arg(scaled(11))
                                      : QString();
        for (qsizetype column = 0; column < rows[row].size(); ++column)
            m_html += QString("<td align='%1' style='%2'>%3</td>")
                          .arg(column == 0 ? "left" : "center", look, proseHtml(rows[row][column]));
        m_html += "</tr>";
    }
    m_html += "</table>";
}

void Prose::differences(const QList<RuleDifference> &found)
{
    for (const RuleSection section : allRuleSections()) {
        QStringList lines;
        for (const RuleDifference &difference : found) {
            if (difference.place.section == section)
                lines.append(difference.text());
        }
        if (!lines.isEmpty())
            heading(sectionName(section));
        bullets(lines);
    }
}

ProseView::ProseView(const QString &objectName, const QString &accessibleName)
{
    named(this, objectName, accessibleName);
    setOpenLinks(false);
    setTabChangesFocus(true);
    setStyleSheet(
        "QTextBrowser { border-color: transparent; padding: 0; } QTextBrowser:focus { border-color: "
        + theme().border.name() + "; }");
}

} // namespace vaward
