#include "forms/report/ReportDialog.h"

#include "forms/common/Controls.h"
#include "forms/common/Question.h"
#include "forms/common/Theme.h"
#include "forms/paper/output/Pdf.h"
#include "forms/paper/output/Printing.h"
#include "forms/report/ChartPainter.h"
#include "forms/report/ReportPages.h"
#include "model/document/Files.h"
#include "model/report/ReportText.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QDir>
#include <QPainter>
#include <QTextBrowser>

namespace vaward {
namespace {

QImage chartImage(const MoraleChart &chart, double pixelRatio)
{
    QImage image((ChartPlan::size * pixelRatio).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(theme().panel);
    ChartInk ink{theme().muted, theme().border};
    for (const SideId side : bothSides)
        ink.sides[size_t(side)] = theme().of(side, {.colour = chart.lines[size_t(side)].colour});
    QPainter painter(&image);
    paintChart(painter, chart, ink);
    return image;
}

QString viewStyle()
{
    return QString("h1, h2, h3 { font-family: 'EB Garamond', serif; font-weight: 500; margin-bottom: 2px; }"
                   ".subtitle, th { color: %1; } .result { font-weight: 700; font-size: large; }"
                   "table { border-collapse: collapse; }"
                   "th, td { padding: 3px 10px 3px 0; border-bottom: 1px solid %2; }")
        .arg(theme().muted.name(), theme().border.name());
}

} // namespace

ReportDialog::ReportDialog(BattleReport report, QWidget *parent)
    : QDialog(parent), m_report(std::move(report)), m_status(makeParagraph({}, TextRole::Muted))
{
    setObjectName("reportDialog");
    setWindowTitle(Tr::tr("Battle report"));
    resize(scaled(820), 680);
    m_status->setObjectName("reportStatus");
    m_status->hide();

    auto *buttons = new QHBoxLayout;
    const auto add = [&](const QString &name, const QString &text, const std::function<void()> &pressed) {
        QPushButton *button = makeButton(name, text);
        connect(button, &QPushButton::clicked, this, pressed);
        buttons->addWidget(button);
    };
    add("saveHtml", Tr::tr("Save as HTML…"), [this] { save(Format::Html); });
    add("saveMarkdown", Tr::tr("Save as Markdown…"), [this] { save(Format::Markdown); });
    add("savePdf", Tr::tr("Save as PDF…"), [this] { save(Format::Pdf); });
    add("print", Tr::tr("Print…"), [this] { print(); });
    buttons->addStretch();
    add("close", Tr::tr("Close"), [this] { reject(); });

    auto *column = new QVBoxLayout(this);
    column->addWidget(makeView(), 1);
    column->addWidget(m_status);
    column->addLayout(buttons);
}

QWidget *ReportDialog::makeView()
{
    auto *view = named(new QTextBrowser, "report", Tr::tr("Battle report"));
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QTextDocument *document = view->document();
    document->setDocumentMargin(scaled(22));
    document->setIndentWidth(scaled(18));
    document->setDefaultStyleSheet(viewStyle());
    QImage picture;
    const QString html = reportHtmlBody(m_report, [&](const MoraleChart &chart) {
        picture = chartImage(chart, devicePixelRatioF());
        return QString("<p><img src=\"chart\" width=\"%1\"></p>").arg(ChartPlan::size.width());
    });
    document->addResource(QTextDocument::ImageResource, QUrl("chart"), picture);
    view->setHtml(html);
    return view;
}

void ReportDialog::save(Format format)
{
    const std::array<std::pair<QString, QString>, 3> kinds{{{"html", Tr::tr("Web pages (*.html)")},
                                                            {"md", Tr::tr("Markdown files (*.md)")},
                                                            {"pdf", Tr::tr("PDF files (*.pdf)")}}};
    const auto &[ending, filter] = kinds[size_t(format)];
    const QString path = askFileToSave(this, Tr::tr("Save the battle report"),
                                       safeFileName(m_report.title) + '.' + ending, filter);
    if (path.isEmpty())
        return;
    tell(write(format, path), Tr::tr("Saved as %1.").arg(QDir::toNativeSeparators(path)));
}

Result<> ReportDialog::write(Format format, const QString &path) const
{
    if (format == Format::Pdf)
        return paper::savePdf(reportPages(m_report, paper::localPaper()), m_report.title, path);
    return writeFile(path,
                     (format == Format::Html ? reportHtml(m_report) : reportMarkdown(m_report)).toUtf8());
}

void ReportDialog::print()
{
    const Result<bool> printed =
        paper::askAndPrint({m_report.title, paper::localPaper(),
                            [this](paper::PaperSize size) { return reportPages(m_report, size); }},
                           this);
    if (!printed || *printed)
        tell(printed.map([](bool) {}), paper::handedOverNews());
}

void ReportDialog::tell(const Result<> &result, const QString &success)
{
    setTextRole(m_status, result ? TextRole::Muted : TextRole::Error);
    m_status->setText(result ? success : markOf(Level::Error) + ' ' + result.error().message);
    m_status->show();
}

} // namespace vaward
