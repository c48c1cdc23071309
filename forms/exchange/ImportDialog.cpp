#include "forms/exchange/ImportDialog.h"

#include "forms/common/Controls.h"
#include "forms/common/LongWork.h"
#include "forms/common/Theme.h"
#include "forms/exchange/Importing.h"
#include "forms/exchange/LineCorrector.h"
#include "forms/exchange/LineTable.h"
#include "forms/exchange/WordColours.h"
#include "forms/exchange/WordQuestions.h"
#include "model/army/ArmyText.h"
#include "model/exchange/Import.h"
#include "model/exchange/RememberedWords.h"
#include "model/exchange/TextDecoding.h"
#include "model/library/Library.h"
#include "rules/base/Tr.h"
#include "rules/morale/BreakPoint.h"
#include "rules/set/BuiltInRules.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QScreen>
#include <QShortcut>
#include <QSpinBox>
#include <QTextBlock>

namespace vaward {
namespace {

/// A longer text would make the text box crawl.
constexpr qsizetype longestEdited = 500'000;

QString fewLines(const QStringList &lines)
{
    constexpr int most = 3;
    if (lines.size() <= most + 1)
        return lines.join(u'\n');
    return lines.first(most).join(u'\n') + u'\n' + Tr::tr("… and %n more", nullptr, int(lines.size()) - most);
}

QString totalsText(const Reading &reading)
{
    constexpr int longestName = 60;
    QStringList lines;
    for (const Document &document : reading.documents) {
        QString line = nameOf(document).left(longestName);
        if (const Army *army = std::get_if<Army>(&document))
            line += colon() + armySummary(*army) + " · "
                    + moraleAccount(*army->rules, {}, army->unitCount()).consequence.shown();
        lines.append(line);
    }
    return fewLines(lines);
}

QString warningsText(const Reading &reading)
{
    QStringList lines;
    for (const ListFinding &finding : reading.findings) {
        if (finding.level != Level::Note)
            lines.append(markOf(finding.level) + u' ' + finding.message);
    }
    return fewLines(lines);
}

} // namespace

ImportDialog::ImportDialog(Workspace &workspace, QWidget *parent)
    : QDialog(parent), m_workspace(workspace), m_ruleSets(workspace.library().ruleSets())
{
    setObjectName("importDialog");
    setWindowTitle(Tr::tr("Paste a list"));
    resize(QSize(scaled(1240), scaled(680))
               .boundedTo(screen()->availableSize().expandedTo({1366, 740}) - QSize(40, 60)));
    m_title = makeLabel(windowTitle(), TextRole::Title);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_source = makeSource();
    m_rulesChoice = named(new QComboBox, "rules", Tr::tr("Rules"));
    m_rulesChoice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_rulesChoice->setMinimumWidth(scaled(340));
    m_rulesChoice->addItem(QString());
    for (const SharedRules &rules : std::as_const(m_ruleSets))
        m_rulesChoice->addItem(rules->name.shown());

    auto *header = new QHBoxLayout;
    header->addWidget(m_title, 1);
    header->addLayout(makeNumbersChoice());
    header->addSpacing(12);
    header->addWidget(makeLabel(Tr::tr("Rules"), TextRole::Muted));
    header->addWidget(m_rulesChoice);
    auto *middle = new QHBoxLayout;
    middle->addWidget(m_source, 3);
    middle->addWidget(makeReview(), 7);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(20, 14, 20, 16);
    column->setSpacing(10);
    column->addLayout(header);
    column->addLayout(middle, 1);
    column->addLayout(makeFooter());
    setTabOrder(m_text, m_numbers);
    setTabOrder(m_numbers, m_figures);
    setTabOrder(m_figures, m_rulesChoice);
    m_text->setFocus();

    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    connect(&m_pause, &QTimer::timeout, this, &ImportDialog::refresh);
    connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
        m_bytes.clear();
        m_pause.start();
    });
    connect(m_rulesChoice, &QComboBox::currentIndexChanged, this, &ImportDialog::refresh);
    connect(new QShortcut(Qt::CTRL | Qt::Key_Return, this), &QShortcut::activated, this,
            &ImportDialog::accept);
    connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, this, &ImportDialog::undo);
    refresh();
}

QWidget *ImportDialog::makeSource()
{
    m_text = named(new QPlainTextEdit, "listText", Tr::tr("The list"));
    m_text->setTabChangesFocus(true);
    m_text->setPlaceholderText(
        Tr::tr("Paste or type a list here, as it stands in a blog post, an e-mail or a spreadsheet."));
    return m_text;
}

QLayout *ImportDialog::makeNumbersChoice()
{
    constexpr int usualFigures = 12;
    m_numbers = named(new QComboBox, "numbers", Tr::tr("The numbers count"));
    m_numbers->addItems({Tr::tr("what they seem to"), Tr::tr("units"), Tr::tr("the figures of one unit"),
                         Tr::tr("figures in all")});
    m_figures = named(new QSpinBox, "figures", Tr::tr("Figures in a unit"));
    m_figures->setRange(2, 9999);
    m_figures->setValue(usualFigures);
    m_figures->setSuffix(u' ' + Tr::tr("to a unit"));
    m_figures->setKeyboardTracking(false);
    const auto take = [this] {
        const QList<std::optional<int>> figures{std::nullopt, 1, 0, m_figures->value()};
        correct({m_corrections.last().lines, figures[m_numbers->currentIndex()]});
    };
    connect(m_numbers, &QComboBox::currentIndexChanged, this, take);
    connect(m_figures, &QSpinBox::valueChanged, this, take);
    auto *row = new QHBoxLayout;
    row->addWidget(makeLabel(Tr::tr("The numbers count"), TextRole::Muted));
    row->addWidget(m_numbers);
    row->addWidget(m_figures);
    return row;
}

QWidget *ImportDialog::makeReview()
{
    m_questions = new WordQuestions;
    m_lines = new LineTable;
    m_key = makeColourKey();
    m_corrector = new LineCorrector;
    m_hint = makeParagraph({}, TextRole::Muted);
    m_hint->setObjectName("hint");
    m_hint->setAlignment(Qt::AlignCenter);
    QFrame *panel = makePanel();
    auto *column = new QVBoxLayout(panel);
    column->addWidget(m_questions);
    column->addWidget(m_lines, 1);
    column->addWidget(m_key);
    column->addWidget(m_corrector);
    column->addWidget(m_hint, 1);
    connect(m_questions, &WordQuestions::answered, this, &ImportDialog::answer);
    connect(m_lines, &LineTable::lineChosen, this, &ImportDialog::showChosenLine);
    connect(m_lines, &LineTable::lineChosen, this, &ImportDialog::selectChosenText);
    connect(m_corrector, &LineCorrector::corrected, this,
            [this](const QString &key, const LineCorrection &correction) {
                Corrections corrections = m_corrections.last();
                corrections.lines.insert(key, correction);
                correct(corrections);
            });
    return panel;
}

QLayout *ImportDialog::makeFooter()
{
    m_totals = makeParagraph({}, TextRole::Strong);
    m_totals->setObjectName("totals");
    m_warnings = makeParagraph({}, TextRole::Warning);
    m_warnings->setObjectName("warnings");
    m_nextToCheck = makeButton("nextToCheck", {});
    m_undo = makeButton("undo", Tr::tr("Undo"));
    QPushButton *cancel = makeButton("cancel", Tr::tr("Cancel"));
    m_add = makeButton("accept", {}, ButtonRole::Primary);
    auto *summary = new QVBoxLayout;
    summary->setSpacing(2);
    summary->addWidget(m_totals);
    summary->addWidget(m_warnings);
    auto *footer = new QHBoxLayout;
    footer->addLayout(summary, 1);
    for (QPushButton *button : {m_nextToCheck, m_undo, cancel, m_add}) {
        button->setAutoDefault(false);
        footer->addWidget(button, 0, Qt::AlignBottom);
    }
    connect(m_nextToCheck, &QPushButton::clicked, m_lines, &LineTable::showNextToCheck);
    connect(m_undo, &QPushButton::clicked, this, &ImportDialog::undo);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_add, &QPushButton::clicked, this, &ImportDialog::accept);
    return footer;
}

void ImportDialog::setText(const QString &text)
{
    setFile({}, text.toUtf8());
}

void ImportDialog::setFile(const QString &fileName, const QByteArray &bytes)
{
    m_fileName = fileName;
    m_bytes = bytes;
    if (!fileName.isEmpty())
        setWindowTitle(Tr::tr("Review %1").arg(fileName));
    m_title->setText(windowTitle());
    const Result<QString> text = decodedText(bytes);
    const bool editable = text && text->size() <= longestEdited;
    const QSignalBlocker quiet(m_text);
    m_text->setPlainText(editable ? *text : QString());
    m_source->setVisible(editable);
    refresh();
}

void ImportDialog::offerClipboard()
{
    const QString text = QGuiApplication::clipboard()->text();
    if (text.size() > longestEdited || importText(text).value_or(Reading()).documents.isEmpty())
        return;
    setText(text);
    m_text->selectAll();
}

Result<Reading> ImportDialog::read(const ReadOptions &options)
{
    if (m_bytes.isEmpty() && m_text->document()->isEmpty())
        return Reading();
    const QByteArray bytes = m_bytes.isEmpty() ? m_text->toPlainText().toUtf8() : m_bytes;
    const QString ending = QFileInfo(m_fileName).suffix().toLower();
    return withProgress(this, Tr::tr("Reading the list"),
                        [=](Progress *) { return importBytes(bytes, ending, options); })
        .value_or(failure(Tr::tr("The reading was cancelled.")));
}

void ImportDialog::refresh()
{
    m_pause.stop();
    ReadOptions options{.ownRules = m_ruleSets.mid(builtInRuleIds().size()),
                        .untitled = QFileInfo(m_fileName).completeBaseName(),
                        .corrections = m_corrections.last().lines,
                        .figuresInUnit = m_corrections.last().figuresInUnit,
                        .marksWords = true};
    if (m_rulesChoice->currentIndex() > 0)
        options.rules = m_ruleSets[m_rulesChoice->currentIndex() - 1];
    Result<Reading> reading = read(options);
    m_reading = reading.value_or(Reading());
    const std::optional<SharedRules> found =
        m_reading.documents.isEmpty() ? m_reading.suggestedRules : rulesOf(m_reading.documents.first());
    m_rules = options.rules.value_or(found.value_or(m_ruleSets.first()));
    if (!options.rules) {
        const QString name = m_rules->name.shown();
        m_rulesChoice->setItemText(0, !found ? Tr::tr("Those that suit the list")
                                      : m_reading.suggestedRules
                                          ? Tr::tr("%1 (suggested)").arg(name)
                                          : Tr::tr("%1 (named in the list)").arg(name));
    }

    // The words are found without the answers, so that an answer can be seen and changed.
    const QList<WordQuestion> questions = m_reading.questions;
    options.meanings = rememberedWords(m_workspace.library(), m_rules->id);
    options.meanings.insert(m_answers.value(m_rules->id));
    if (reading && !options.meanings.isEmpty()) {
        if (m_reading.suggestedRules && m_reading.unknownRules.isEmpty())
            options.rules = m_rules;
        reading = read(options);
        m_reading = reading.value_or(Reading());
    }
    m_questions->setQuestions(questions, m_rules, options.meanings);
    showReading(reading ? QString() : reading.error().message);
}

void ImportDialog::showReading(const QString &error)
{
    const int unread = int(m_reading.linesThatAre(ListLine::Status::Unread).size());
    const int doubts = int(m_reading.doubts().size());
    const int count = int(m_reading.documents.size());
    m_lines->setLines(m_reading.lines);
    m_lines->setVisible(!m_reading.lines.isEmpty());
    m_key->setVisible(!m_reading.lines.isEmpty());
    showChosenLine();
    m_hint->setVisible(m_reading.lines.isEmpty());
    setTextRole(m_hint, error.isEmpty() ? TextRole::Muted : TextRole::Error);
    m_hint->setText(
        !error.isEmpty() ? error
        : count > 0
            ? Tr::tr("This is a Vaward file, with nothing to review.")
            : Tr::tr("Each line appears here, beside what Vaward makes of it. Lists like these will do:")
                  + "\n\n"
                  + "Saxons: 3 infantry, 1 warband, 2 skirmishers\nKnights (elite) x2\n4 units of levy spearmen");
    m_totals->setText(count == 0 && !m_reading.lines.isEmpty()
                          ? Tr::tr("There is no army in this text so far.")
                          : totalsText(m_reading));
    m_warnings->setText(warningsText(m_reading));
    m_warnings->setVisible(!m_warnings->text().isEmpty());
    setButtonText(m_nextToCheck,
                  markOf(Level::Warning) + u' ' + Tr::tr("%n line(s) to check", nullptr, unread + doubts));
    m_nextToCheck->setVisible(unread + doubts > 0);
    m_undo->setVisible(m_corrections.size() > 1);
    const std::optional<int> figures = m_corrections.last().figuresInUnit;
    const QSignalBlocker quietNumbers(m_numbers);
    const QSignalBlocker quietFigures(m_figures);
    m_numbers->setCurrentIndex(!figures ? 0 : *figures == 1 ? 1 : *figures == 0 ? 2 : 3);
    m_figures->setVisible(figures > 1);
    m_figures->setValue(figures > 1 ? *figures : m_figures->value());
    setButtonText(m_add, unread > 0 && count > 0 ? Tr::tr("Add what was understood")
                         : count > 1 && !m_reading.lines.isEmpty()
                             ? Tr::tr("Add %n {army|armies}", nullptr, count)
                             : Tr::tr("Add to the library"));
    m_add->setEnabled(count > 0);
}

void ImportDialog::answer(const QString &word, const TypeId &type)
{
    m_answers[m_rules->id].insert(word.toLower(), type.text());
    if (const Result<> kept = rememberWord(m_workspace.library(), m_rules->id, word, type); !kept)
        m_workspace.notify(kept.error().message);
    refresh();
}

void ImportDialog::correct(const Corrections &corrections)
{
    m_corrections.append(corrections);
    refresh();
}

void ImportDialog::undo()
{
    m_corrections.resize(std::max<qsizetype>(1, m_corrections.size() - 1));
    refresh();
}

void ImportDialog::showChosenLine()
{
    const ListLine *line = m_lines->chosenLine();
    m_corrector->setVisible(line);
    if (!line)
        return;
    const bool afterUnits = std::ranges::any_of(m_reading.lines.first(m_lines->currentRow()),
                                                [](const ListLine &above) { return !above.units.isEmpty(); });
    m_corrector->setLine(*line, m_corrections.last().lines.value(line->key),
                         m_reading.armies().value(0, {.rules = m_rules}).chart(), afterUnits);
}

void ImportDialog::selectChosenText()
{
    const ListLine *line = m_lines->chosenLine();
    QTextCursor cursor(m_text->document()->findBlockByNumber(line ? line->number - 1 : -1));
    if (cursor.isNull())
        return;
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    m_text->setTextCursor(cursor);
}

void ImportDialog::accept()
{
    if (m_pause.isActive())
        refresh();
    if (m_reading.documents.isEmpty())
        return;
    QDialog::accept();
    bringIn(m_workspace, m_reading.documents);
}

} // namespace vaward
