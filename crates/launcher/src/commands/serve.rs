//! `arcade serve`, and the host's commands.

use std::io::Write;
use std::net::{IpAddr, Ipv4Addr};

use clap::{Arg, ArgAction, ArgMatches, Command};
use game::command::Failure;
use game::host::Cartridge;
use game::typography::printable;
use game::{Lang, Text, message};

use super::builtin::{Builtin, Invocation, subcommand};
use super::players::name_argument;
use crate::hosting::{Ports, Sockets, Warden};
use crate::storage::Player;

pub(crate) const COMMAND: Builtin = Builtin {
    name: "serve",
    about: Text::new(
        "Let others play here, in a browser or over ssh",
        "Deixa outros jogarem aqui, pelo navegador ou por ssh",
    ),
    arguments,
    run,
};

const LISTEN: &str = "listen";
const WEB_PORT: &str = "web-port";
const SSH_PORT: &str = "ssh-port";
const HOST: &str = "host";
const NAME: &str = "name";

const VISITORS: &str = "visitors";
const CODE: &str = "code";
const RENEW_CODE: &str = "renew-code";
const RESET_PASS: &str = "reset-pass";
const REMOVE: &str = "remove";
const CLOSE: &str = "close";
const OPEN: &str = "open";

fn arguments(command: Command, _: &[Cartridge], lang: Lang) -> Command {
    let address = move |typed: &str| match typed {
        "localhost" => Ok(IpAddr::from(Ipv4Addr::LOCALHOST)),
        _ => typed.trim_matches(['[', ']']).parse().map_err(|_| {
            lang.pick(
                "it should be an address such as 0.0.0.0, without a port",
                "deveria ser um endereço como 0.0.0.0, sem a porta",
            )
        }),
    };
    let listen = Arg::new(LISTEN).long(LISTEN).value_name(lang.pick("ADDRESS", "ENDEREÇO"));
    let listen = listen.value_parser(address).default_value("127.0.0.1").hide_default_value(true).help(lang.pick(
        "The address to listen on. Without it, only this computer comes in; 0.0.0.0 lets its whole network in.",
        "O endereço em que escuta. Sem ele, só este computador entra; 0.0.0.0 deixa entrar a rede toda.",
    ));
    let port = |id, default: &'static str, what: Text| {
        let parse = move |typed: &str| match typed {
            "off" => Ok(None),
            _ => typed.parse::<u16>().map(Some).map_err(|_| {
                lang.pick(
                    "a port is a number up to 65535, or off",
                    "uma porta é um número até 65535, ou off",
                )
            }),
        };
        let what = what.get(lang);
        let help = game::tr!(
            lang,
            "{what}: {default} unless told, 0 for any free one, or off.",
            "{what}: {default} se nada for dito, 0 para qualquer uma livre, ou off."
        );
        let arg = Arg::new(id).long(id).value_name(lang.pick("PORT", "PORTA")).value_parser(parse);
        arg.default_value(default).hide_default_value(true).help(help)
    };
    let host =
        Arg::new(HOST).long(HOST).value_name(lang.pick("NAME", "NOME")).action(ArgAction::Append);
    let host = host.help(lang.pick(
        "A DNS name by which browsers reach the page without TLS. It may be repeated.",
        "Um nome de DNS pelo qual os navegadores chegam à página sem TLS. Pode se repetir.",
    ));
    let verb = |name, en, pt| subcommand(name, Text::new(en, pt), lang);
    let whose = name_argument(NAME, lang)
        .required(true)
        .help(lang.pick("The visitor's name.", "O nome do visitante."));
    command
        .args([
            listen,
            port(WEB_PORT, "8023", Text::new("The page's port", "A porta da página")),
            port(SSH_PORT, "2222", Text::new("The port for ssh", "A porta do ssh")),
            host,
        ])
        .subcommands([
            verb(VISITORS, "List those who have a pass", "Lista quem tem senha"),
            verb(CODE, "Print the code for newcomers", "Mostra o código para quem é novo"),
            verb(
                RENEW_CODE,
                "Make a new code; passes stay",
                "Cria outro código; as senhas continuam",
            ),
            verb(
                RESET_PASS,
                "Give a visitor a new pass, and forget their browsers and keys",
                "Dá outra senha a um visitante, e esquece seus navegadores e chaves",
            )
            .arg(whose.clone()),
            verb(
                REMOVE,
                "Remove a visitor; their files are set aside",
                "Remove um visitante; os arquivos ficam à parte",
            )
            .arg(whose),
            verb(CLOSE, "Close the door to newcomers", "Fecha a porta para quem é novo"),
            verb(OPEN, "Open it again", "Abre a porta de novo"),
        ])
}

/// Binds what the flags ask for. Returns that, and the other names of the page.
pub(crate) fn listen(args: &ArgMatches) -> Result<(Sockets, Vec<String>), Failure> {
    let port = |id| args.get_one::<Option<u16>>(id).copied().flatten();
    let ports = Ports { web: port(WEB_PORT), ssh: port(SSH_PORT) };
    if ports.web.or(ports.ssh).is_none() {
        return Err(Failure::Usage(message!(
            "with both ports off, nobody could come in",
            "com as duas portas em off, ninguém conseguiria entrar"
        )));
    }
    let address = args.get_one(LISTEN).copied().unwrap_or(IpAddr::from(Ipv4Addr::LOCALHOST));
    Ok((
        Sockets::bind(address, ports)?,
        args.get_many(HOST).into_iter().flatten().cloned().collect(),
    ))
}

/// The host's commands. A running server follows them at once.
fn run(args: &ArgMatches, call: &mut Invocation, out: &mut dyn Write) -> Result<(), Failure> {
    let warden = Warden::new(call.profile.clone());
    match args.subcommand() {
        Some((VISITORS, _)) => {
            for visitor in warden.visitors()? {
                writeln!(out, "{}", visitor.name(call.lang()))?;
            }
        }
        Some((verb @ (CODE | RENEW_CODE), _)) => {
            if verb == RENEW_CODE {
                warden.renew_code()?;
            }
            writeln!(out, "code: {}", warden.register()?.code().unwrap_or_default())?;
        }
        Some((RESET_PASS, args)) => {
            writeln!(out, "pass: {}", warden.reset_pass(&visitor(args, &warden)?)?)?;
        }
        Some((REMOVE, args)) => call.warn_all(warden.remove(&visitor(args, &warden)?)?),
        Some((verb, _)) => warden.set_closed(verb == CLOSE)?,
        None => {}
    }
    Ok(())
}

fn visitor(args: &ArgMatches, warden: &Warden) -> Result<Player, Failure> {
    let name = printable(args.get_one::<String>(NAME).map_or("", String::as_str));
    warden.visitors()?.into_iter().find(|visitor| visitor.is_called(&name)).ok_or_else(|| {
        Failure::Usage(message!(
            "no visitor is called \"{name}\"; `arcade serve visitors` lists them",
            "nenhum visitante se chama \"{name}\"; `arcade serve visitors` mostra a lista"
        ))
    })
}
