#include "forms/exchange/ExportDialog.h"

#include "forms/common/Controls.h"
#include "forms/common/Question.h"
#include "forms/common/Theme.h"
#include "model/document/Files.h"
#include "model/exchange/sheets/SheetLines.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QListWidget>
#include <QMimeData>
#include <QTextEdit>

namespace vaward {
namespace {

struct FormatWords
{
    QString name;
    QString about;
};

FormatWords wordsFor(ExportFormat format)
{
    switch (format) {
    case ExportFormat::Vaward:
        return {Tr::tr("Vaward file"),
                Tr::tr("For another player’s Vaward. It holds everything, with the rules.")};
    case ExportFormat::Text:
        return {Tr::tr("Plain text"),
                Tr::tr("For an e-mail or a forum. Vaward reads it back as the same army.")};
    case ExportFormat::Csv:
        return {Tr::tr("CSV table"),
                Tr::tr("For any spreadsheet program. Vaward reads it back as the same army.")};
    case ExportFormat::Xlsx:
        return {Tr::tr("Spreadsheet"),
                Tr::tr("For Excel or LibreOffice. Vaward reads it back as the same army.")};
    case ExportFormat::Html:
        return {Tr::tr("Web page"),
                Tr::tr("For a blog. Copy it, and it pastes with its headings and lists.")};
    case ExportFormat::Markdown:
        return {Tr::tr("Markdown"), Tr::tr("For a blog, a wiki or a chat that takes Markdown.")};
    }
    return {};
}

QString tableHtml(const QList<QStringList> &rows)
{
    constexpr int mostRows = 300;
    QString html =
        "<table cellspacing=0 cellpadding=4 border=1 style='border-collapse: collapse; border-color: "
        + theme().border.name() + "'>";
    for (qsizetype place = 0; place < std::min<qsizetype>(rows.size(), mostRows); ++place) {
        html += "<tr>";
        for (const QString &cell : rows[place])
            html += (place == 0 ? "<th align=left>" : "<td>") + cell.toHtmlEscaped()
                    + (place == 0 ? "</th>" : "</td>");
        html += "</tr>";
    }
    return html + "</table>";
}

QString contentsText(const Document &document)
{
    QStringList lines{nameOf(document)};
    for (const Army &army : traitsOf(kindOf(document)).hasScenario ? armiesIn(document) : QList<Army>())
        lines.append(Tr::tr("Army: %1").arg(army.name));
    if (traitsOf(kindOf(document)).hasArmies)
        lines.append(Tr::tr("Rules: %1").arg(rulesOf(document)->name.shown()));
    return Tr::tr("The file holds:") + "\n\n• " + lines.join("\n• ");
}

} // namespace

ExportDialog::ExportDialog(Workspace &workspace, Document document, QWidget *parent)
    : QDialog(parent), m_workspace(workspace), m_document(std::move(document)),
      m_formats(named(new QListWidget, "formats", Tr::tr("Format"))),
      m_about(makeParagraph({}, TextRole::Muted)),
      m_preview(named(new QTextEdit, "preview", Tr::tr("Preview"))),
      m_caveats(makeParagraph({}, TextRole::Warning)),
      m_copy(makeButton("copy", Tr::tr("Copy to the clipboard")))
{
    setObjectName("exportDialog");
    setWindowTitle(Tr::tr("Export “%1”").arg(nameOf(m_document)));
    resize(QSize(scaled(960), scaled(580)).boundedTo({1320, 700}));
    QLabel *title = makeLabel(windowTitle(), TextRole::Title);
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_formats->setProperty("role", "roomy");
    for (const ExportFormat each :
         armiesIn(m_document).isEmpty() ? QList{ExportFormat::Vaward} : exportFormats())
        m_formats->addItem(wordsFor(each).name + " (." + endingOf(each) + ')');
    for (int row = 0; row < m_formats->count(); ++row)
        m_formats->item(row)->setSizeHint({0, scaled(32)});
    m_preview->setReadOnly(true);
    m_preview->setTabChangesFocus(true);
    m_preview->document()->setDocumentMargin(10);
    m_caveats->setObjectName("caveats");
    QPushButton *cancel = makeButton("cancel", Tr::tr("Cancel"));
    QPushButton *saveAs = makeButton("save", Tr::tr("Save as a file…"), ButtonRole::Primary);

    QFrame *panel = makePanel();
    panel->setFixedWidth(scaled(240));
    auto *choices = new QVBoxLayout(panel);
    choices->addWidget(m_formats, 1);
    choices->addWidget(m_about);
    auto *middle = new QHBoxLayout;
    middle->addWidget(panel);
    middle->addWidget(m_preview, 1);
    auto *footer = new QHBoxLayout;
    footer->addWidget(m_caveats, 1);
    for (QPushButton *button : {cancel, m_copy, saveAs})
        footer->addWidget(button, 0, Qt::AlignBottom);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(20, 14, 20, 16);
    column->setSpacing(10);
    column->addWidget(title);
    column->addLayout(middle, 1);
    column->addLayout(footer);
    saveAs->setDefault(true);
    setTabOrder(cancel, m_copy);
    setTabOrder(m_copy, saveAs);

    connect(m_formats, &QListWidget::currentRowChanged, this, &ExportDialog::showFormat);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_copy, &QPushButton::clicked, this, &ExportDialog::copy);
    connect(saveAs, &QPushButton::clicked, this, &ExportDialog::save);
    m_formats->setCurrentRow(0);
    m_formats->setFocus();
}

ExportFormat ExportDialog::format() const
{
    return exportFormats().value(m_formats->currentRow());
}

void ExportDialog::showFormat()
{
    using enum ExportFormat;
    constexpr int longestShown = 60'000;
    m_about->setText(wordsFor(format()).about);
    setTextRole(m_caveats, TextRole::Warning);
    m_caveats->setText(exportCaveats({m_document}, format()).join(u'\n'));
    m_copy->setEnabled(format() != Xlsx);
    m_preview->clear();
    m_preview->setCurrentCharFormat({});
    if (format() == Vaward) {
        m_preview->setPlainText(contentsText(m_document));
    } else if (format() == Csv || format() == Xlsx) {
        m_preview->setHtml(tableHtml(sheets::rowsOfArmies(armiesIn(m_document))));
    } else {
        const QString text =
            QString::fromUtf8(exportBytes({m_document}, format()).value_or(QByteArray())).left(longestShown);
        format() == Html ? m_preview->setHtml(text) : m_preview->setPlainText(text);
    }
}

void ExportDialog::copy()
{
    const Result<QByteArray> bytes = exportBytes({m_document}, format());
    if (!bytes)
        return showError(bytes.error());
    auto *data = new QMimeData;
    data->setText(QString::fromUtf8(*bytes));
    if (format() == ExportFormat::Html)
        data->setHtml(data->text());
    QGuiApplication::clipboard()->setMimeData(data);
    accept();
    m_workspace.notify(Tr::tr("“%1” is on the clipboard.").arg(nameOf(m_document)));
}

void ExportDialog::save()
{
    const QString ending = endingOf(format());
    QStringList endings;
    std::ranges::transform(exportFormats(), std::back_inserter(endings), endingOf);
    const QString path = askFileToSave(this, windowTitle(), safeFileName(nameOf(m_document)) + u'.' + ending,
                                       wordsFor(format()).name + " (*." + ending + ')', endings);
    if (path.isEmpty())
        return;
    const Result<> written = exportBytes({m_document}, exportFormatOf(path).value_or(format()))
                                 .and_then([&](const QByteArray &bytes) { return writeFile(path, bytes); });
    if (!written)
        return showError(written.error());
    accept();
    m_workspace.notify(Tr::tr("Saved as %1.").arg(QDir::toNativeSeparators(path)));
}

void ExportDialog::showError(const Error &error)
{
    setTextRole(m_caveats, TextRole::Error);
    m_caveats->setText(markOf(Level::Error) + u' ' + error.message);
}

} // namespace vaward
