relay-address = La dirección del servidor
    .hint = Sirve cualquier servidor ntfy: el de tu club o uno público.
relay-trial-trying = Probándolo…
relay-trial-works = Un mensaje de prueba ha ido y vuelto.
relay-trial-fails = No ha vuelto ningún mensaje de prueba. Revisa la conexión y la dirección. Debe ser un servidor ntfy sin cuenta y, en un sitio https://, también https://.
relay-trial-bad-address = Eso no es una dirección web. Escribe una como ntfy.example.org
