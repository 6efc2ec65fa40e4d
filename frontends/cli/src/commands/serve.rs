use std::io::Write;

use anyhow::Result;
use arcade::text::{Language, Phrase};
use arcade_server::{EVERY_INTERFACE, LOOPBACK, Log, Options, Page, Server, qr_code};
use serde_json::json;

use crate::{args::ServeArgs, output::Output};

pub fn run(args: &ServeArgs, output: Output) -> Result<()> {
    let page = args.web.as_deref().map(Page::at).transpose()?.or_else(Page::find);
    let server =
        Server::bind(args.bind.unwrap_or(if args.lan { EVERY_INTERFACE } else { LOOPBACK }))?;
    let lan_urls = if args.lan { server.lan_urls() } else { Vec::new() };
    let url = lan_urls.first().cloned().unwrap_or_else(|| server.local_url());
    let built = page.as_ref().filter(|page| page.is_built());

    let text = if output.json {
        let folder = built.map(|page| page.folder().to_string_lossy());
        json!({ "url": url, "lan_urls": lan_urls, "page": folder }).to_string()
    } else {
        let say = |phrase| output.language.say(phrase).to_owned();
        let mut lines = vec![output.language.fill(Phrase::ServingAt, &[("url", url.into())])];
        lines.extend(built.is_none().then(|| say(Phrase::ServingNoPage)));
        lines.extend(for_phones(args.lan, &lan_urls, output.language));
        lines.push(say(Phrase::ServingStop));
        lines.join("\n")
    };
    // The stream leaves out the QR code's colours where they are not wanted. A script that reads
    // the first line and then closes the pipe still wants its server.
    let _ = writeln!(anstream::stdout(), "{text}");
    let _log = Log::start();
    server.run(page.as_ref(), options(args));
    Ok(())
}

fn options(args: &ServeArgs) -> Options {
    Options {
        rooms: args.max_rooms,
        players: args.max_players,
        bots: args.max_bots,
        rooms_per_address: args.max_rooms_per_address,
        players_per_address: args.max_players_per_address,
        is_behind_proxy: args.behind_proxy,
        ..Options::DEFAULT
    }
}

fn for_phones(lan: bool, urls: &[String], language: Language) -> Vec<String> {
    let say = |phrase| vec![language.say(phrase).to_owned()];
    let Some((likeliest, others)) = urls.split_first() else {
        return say(if lan { Phrase::ServingNoNetwork } else { Phrase::ServingLanTip });
    };
    let also = |url: &String| language.fill(Phrase::ServingAlsoAt, &[("url", url.clone().into())]);
    [say(Phrase::ServingScan), qr_code(likeliest), others.iter().map(also).collect()].concat()
}
