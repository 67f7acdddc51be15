#include "views/connect/LoginForm.h"

#include "core/base/Text.h"
#include "views/common/SafeText.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

QLineEdit* field(const QString& id, const QString& name, const QString& hint = {},
                 QLineEdit::EchoMode echo = QLineEdit::Normal)
{
    auto* edit = new QLineEdit;
    edit->setObjectName(id);
    edit->setAccessibleName(name);
    edit->setPlaceholderText(hint);
    edit->setEchoMode(echo);
    return edit;
}

std::string entered(const QLineEdit* edit)
{
    return edit->text().trimmed().toStdString();
}

} // namespace

QWidget* pathField(QLineEdit* edit, const QString& buttonName, std::function<QString()> choose)
{
    auto* box = new QWidget;
    auto* row = new QHBoxLayout(box);
    auto* button = new QPushButton(LoginForm::tr("Browse…"));
    button->setAccessibleName(buttonName);
    button->setAutoDefault(false);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(edit, 1);
    row->addWidget(button);
    box->setFocusProxy(edit);
    QObject::connect(button, &QPushButton::clicked, edit, [edit, choose = std::move(choose)] {
        if (const QString path = choose(); !path.isEmpty())
            edit->setText(path);
    });
    return box;
}

LoginForm::LoginForm()
    : m_kubeconfig(field(u"connectKubeconfig"_s, tr("Kubeconfig file"), tr("As oc: $KUBECONFIG, or ~/.kube/config")))
    , m_context(new QComboBox)
    , m_remark(plainLabel())
    , m_server(field(u"connectServer"_s, tr("Server"),
                     tr("https://api.example.com:6443, or paste a whole oc login command")))
    , m_authority(field(u"connectAuthority"_s, tr("Certificate authority file"),
                        tr("Optional; otherwise the system's authorities")))
    , m_method(new QComboBox)
    , m_token(field(u"connectToken"_s, tr("Token"), tr("Leave empty to use the saved token"), QLineEdit::Password))
    , m_username(field(u"connectUsername"_s, tr("User name")))
    , m_password(field(u"connectPassword"_s, tr("Password"), {}, QLineEdit::Password))
{
    setObjectName(u"connectSource"_s);
    setAccessibleName(tr("How to reach the cluster"));
    addTab(kubeconfigTab(), tr("&Kubeconfig"));
    addTab(serverTab(), tr("Server &address"));
    showFieldsOfMethod();
}

QWidget* LoginForm::kubeconfigTab()
{
    auto* tab = new QWidget;
    auto* form = new QFormLayout(tab);
    m_context->setObjectName(u"connectContext"_s);
    m_context->setAccessibleName(tr("Context"));
    m_context->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_remark->setObjectName(u"connectRemark"_s);
    form->addRow(tr("&File:"), pathField(m_kubeconfig, tr("Browse for a kubeconfig"), [this] {
                     return QFileDialog::getOpenFileName(this, tr("Choose a Kubeconfig"));
                 }));
    form->addRow(tr("Conte&xt:"), m_context);
    form->addRow(m_remark);
    connect(m_kubeconfig, &QLineEdit::textChanged, this, [this] {
        m_context->clear();
        if (onKubeconfigChosen)
            onKubeconfigChosen();
    });
    return tab;
}

QWidget* LoginForm::serverTab()
{
    auto* tab = new QWidget;
    m_serverForm = new QFormLayout(tab);
    m_method->setObjectName(u"connectMethod"_s);
    m_method->setAccessibleName(tr("Log in with"));
    m_method->addItem(tr("A token"), int(LoginMethod::Token));
    m_method->addItem(tr("User name and password"), int(LoginMethod::Password));
    m_method->addItem(tr("The browser"), int(LoginMethod::Browser));
    m_serverForm->addRow(tr("&Server:"), m_server);
    m_serverForm->addRow(tr("CA f&ile:"), pathField(m_authority, tr("Browse for a certificate authority"), [this] {
                             return QFileDialog::getOpenFileName(this, tr("Choose a Certificate Authority"));
                         }));
    m_serverForm->addRow(tr("Log in &with:"), m_method);
    m_serverForm->addRow(tr("&Token:"), m_token);
    m_serverForm->addRow(tr("&User name:"), m_username);
    m_serverForm->addRow(tr("&Password:"), m_password);
    connect(m_method, &QComboBox::currentIndexChanged, this, &LoginForm::showFieldsOfMethod);
    for (QLineEdit* edit : {m_server, m_token})
        connect(edit, &QLineEdit::textEdited, this, &LoginForm::takeLoginCommand);
    return tab;
}

/// The web console hands out tokens inside an `oc login` command.
void LoginForm::takeLoginCommand(const QString& text)
{
    const auto flag = [&](const QString& name) {
        return QRegularExpression(uR"(\s--%1[= ]['"]?([^\s'"]+))"_s.arg(name)).match(text).captured(1);
    };
    const QString server = flag(u"server"_s);
    const QString token = flag(u"token"_s);
    if (server.isEmpty() || token.isEmpty())
        return;
    m_server->setText(server);
    m_token->setText(token);
    m_method->setCurrentIndex(m_method->findData(int(LoginMethod::Token)));
}

void LoginForm::showFieldsOfMethod()
{
    const auto method = LoginMethod(m_method->currentData().toInt());
    m_serverForm->setRowVisible(m_token, method == LoginMethod::Token);
    m_serverForm->setRowVisible(m_username, method == LoginMethod::Password);
    m_serverForm->setRowVisible(m_password, method == LoginMethod::Password);
}

LoginEntry LoginForm::entry() const
{
    return {currentIndex() == 0 ? LoginMethod::Kubeconfig : LoginMethod(m_method->currentData().toInt()),
            entered(m_kubeconfig),
            m_context->currentText().toStdString(),
            entered(m_server),
            entered(m_authority),
            entered(m_token),
            entered(m_username),
            m_password->text().toStdString()};
}

void LoginForm::setEntry(const LoginEntry& entry)
{
    setCurrentIndex(entry.method == LoginMethod::Kubeconfig ? 0 : 1);
    m_method->setCurrentIndex(std::max(0, m_method->findData(int(entry.method))));
    m_wantedContext = toQString(entry.context);
    m_kubeconfig->setText(toQString(entry.kubeconfig));
    m_server->setText(toQString(entry.server));
    m_authority->setText(toQString(entry.authorityFile));
    m_username->setText(toQString(entry.username));
}

void LoginForm::setContexts(const QStringList& names, const QString& current, const QString& remark)
{
    m_context->clear();
    m_context->addItems(names);
    m_context->setCurrentIndex(int(names.indexOf(names.contains(m_wantedContext) ? m_wantedContext : current)));
    m_remark->setText(remark);
}

} // namespace gs
