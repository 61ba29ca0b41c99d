//! Receives JSON POST requests on the loopback address. Any web page can send them, so none is
//! trusted.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::{thread, time::Duration};

const LARGEST_HEAD: u64 = 64 << 10;
const LARGEST_BODY: u64 = 16 << 20;
const PATIENCE: Duration = Duration::from_secs(10);

/// The HTTP status of a refused request, and the reason.
pub(crate) struct Refusal(&'static str, pub(crate) String);

/// Returns the port, and a channel that gets each request after its reply is sent. Every connection
/// has its own thread, so a stalled one blocks nothing.
pub(crate) fn open<T: Send + 'static>(
    port: u16,
    parse: fn(&[u8]) -> Result<T, String>,
) -> io::Result<(u16, Receiver<Result<T, Refusal>>)> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    let port = listener.local_addr()?.port();
    let (sender, posts) = mpsc::channel();
    let serve = move |mut stream: TcpStream| -> io::Result<()> {
        stream.set_read_timeout(Some(PATIENCE))?;
        let post = body(&mut stream)?
            .and_then(|body| parse(&body).map_err(|why| Refusal("400 Bad Request", why)));
        let status = post.as_ref().map_or_else(|refusal| refusal.0, |_| "200 OK");
        let reply = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
        let replied = stream.write_all(reply.as_bytes());
        let _ = sender.send(post);
        // Closing a socket with unread bytes would reset the connection before the client reads the
        // reply.
        replied.and(stream.shutdown(Shutdown::Write))?;
        io::copy(&mut stream.take(16 * LARGEST_BODY), &mut io::sink()).map(drop)
    };
    thread::Builder::new().spawn(move || {
        for stream in listener.incoming() {
            let serve = serve.clone();
            if stream
                .and_then(|stream| thread::Builder::new().spawn(move || serve(stream)))
                .is_err()
            {
                // There are no file handles or threads left until a stalled connection times out.
                thread::sleep(Duration::from_millis(50));
            }
        }
    })?;
    Ok((port, posts))
}

fn body(stream: &mut TcpStream) -> io::Result<Result<Vec<u8>, Refusal>> {
    let mut reader = BufReader::new(stream).take(LARGEST_HEAD);
    let mut head = Vec::new();
    // Only an empty line has as few as two bytes.
    while reader.read_until(b'\n', &mut head)? > 2 {}
    if head.is_empty() {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    let length = match length(&head) {
        Ok(length) => length,
        Err(refusal) => return Ok(Err(refusal)),
    };
    let mut body = Vec::new();
    reader.set_limit(length);
    reader.read_to_end(&mut body)?;
    Ok(Ok(body))
}

/// Checks that the headers are those of a POST from a browser extension, and returns the length of
/// the body.
fn length(head: &[u8]) -> Result<u64, Refusal> {
    let refuse = |status, why: &str| Err(Refusal(status, why.into()));
    let mut headers = [httparse::EMPTY_HEADER; 100];
    let mut request = httparse::Request::new(&mut headers);
    if !request.parse(head).is_ok_and(|status| status.is_complete()) {
        return refuse(
            "400 Bad Request",
            "it is not HTTP, or its headers are over 64 KiB",
        );
    }
    let values = |name: &'static str| {
        let named = request
            .headers
            .iter()
            .filter(move |header| header.name.eq_ignore_ascii_case(name));
        named.map(|header| String::from_utf8_lossy(header.value).to_ascii_lowercase())
    };
    let is_extension = |origin: String| {
        origin
            .split(':')
            .next()
            .is_some_and(|scheme| scheme.ends_with("-extension"))
    };
    let is_json = |kind: String| kind.split(';').next().map(str::trim) == Some("application/json");
    if !values("origin").all(is_extension) {
        refuse("403 Forbidden", "it comes from a web page")
    } else if request.method != Some("POST") {
        refuse("405 Method Not Allowed", "it is not a POST")
    } else if !values("content-type").next().is_some_and(is_json) {
        refuse("415 Unsupported Media Type", "it is not application/json")
    } else {
        match values("content-length").next().map(|length| length.parse()) {
            Some(Ok(length @ ..=LARGEST_BODY)) => Ok(length),
            Some(Ok(_)) => refuse("413 Content Too Large", "it is over 16 MiB"),
            _ => refuse("411 Length Required", "it gives no length"),
        }
    }
}
